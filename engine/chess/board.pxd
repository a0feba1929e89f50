cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport attacks, moves

cdef int WHITE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, EMPTY, NO_SQUARE
cdef u64 LIGHT_SQUARES
cdef u64[2] HOME_RANKS, TURN_KEYS
cdef u64[768] PIECE_KEYS

@cython.final
cdef class Board:
    cdef readonly u64[2] by_side
    cdef readonly u64[6] by_kind
    cdef readonly short[64] kind_on
    cdef readonly int turn, en_passant
    cdef public int idle_plies, move_number
    cdef public u64 castling
    cdef readonly u64 occupied, checkers
    cdef u64 pieces_key

    cpdef u64 pieces(self, int side, int kind) noexcept
    cpdef int king(self, int side) noexcept
    @cython.locals(en_passant=u64)
    cpdef u64 key(self) noexcept
    @cython.locals(own=u64, queens=u64, found=u64, sliders=u64)
    cpdef u64 attackers(self, int square, int side, u64 occupied) noexcept
    @cython.locals(origin=int, target=int, takes_in_passing=bint)
    cpdef bint is_special(self, int move) noexcept
    @cython.locals(origin=int, target=int, kind=int, king=int, occupied=u64, lines=u64)
    cpdef bint gives_check(self, int move) noexcept
    @cython.locals(victim=u64, pawns=u64, takers=u64, taker=u64, after=u64)
    cpdef u64 en_passant_takers(self) noexcept
    @cython.locals(knights=u64, bishops=u64)
    cpdef bint lacks_mating_material(self) noexcept
    cpdef void toggle(self, int side, int kind, int square) noexcept
    cpdef void copy_from(self, Board other) noexcept
    @cython.locals(origin=int, target=int, side=int, kind=int, captured=int, double_step=bint)
    cpdef void apply(self, int move) noexcept
    cpdef void begin_turn(self, int side, int skipped_square) noexcept
