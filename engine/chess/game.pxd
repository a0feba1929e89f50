cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport movegen, moves
from engine.chess.board cimport Board
from engine.game cimport Game
from engine.move_list cimport MoveList

cdef int PAWN, QUEEN, KING, EMPTY, NO_MOVE, FIFTY_MOVES
cdef int[7] VALUES

@cython.final
cdef class Step:
    cdef Board board
    cdef readonly Step previous
    cdef Step next
    cdef u64 key
    cdef readonly int move
    cdef int occurrences, last_seen

cdef class Chess(Game):
    cdef readonly Board board
    cdef Step now

    cpdef generate(self, MoveList found)
    cpdef play(self, int move)
    @cython.locals(ply=int, earlier=Step)
    cdef inline void count_occurrences(self) noexcept
    @cython.locals(board=Board, origin=int, target=int, own=u64, kind=int, promotion=int,
                   castles=bint)
    cdef inline check_roughly(self, int move)
    @cython.locals(step=Step)
    cdef inline advance(self, int move)
    @cython.locals(step=Step)
    cpdef undo(self)
    cdef inline bint has_move(self) except -1
    cpdef bint is_over(self) except -1
    cpdef int margin(self) except? -1
    cpdef bint in_check(self) except -1
    cpdef bint is_capture(self, int move) except -1
    @cython.locals(target=int)
    cdef inline int victim(self, int move) noexcept
    @cython.locals(board=Board, victim=int, origin=int, attacker=int, occupied=u64)
    cpdef int promise(self, int move) except? -1
    cpdef bint gives_check(self, int move) except -1
    cpdef generate_captures(self, MoveList found)
    cpdef u64 key(self) except? 1
    cpdef bint repeats_since(self, int ply) except -1
    @cython.locals(pawns_and_kings=u64)
    cdef inline bint has_a_piece(self) noexcept
    cpdef bint is_steady(self) except -1
    cpdef bint can_skip_turn(self) except -1
    cpdef skip_turn(self)
