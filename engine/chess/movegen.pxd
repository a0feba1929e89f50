cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport attacks, moves
from engine.chess.board cimport Board
from engine.move_list cimport MoveList

cdef int PAWN, BISHOP, ROOK, QUEEN
cdef u64 EVERY_SQUARE, LAST_RANKS
cdef u64[2] THIRD_RANKS

@cython.locals(own=u64, theirs=u64, king=int, wanted=u64, answers=u64, pinned=u64, pieces=u64,
               origin=int, allowed=u64, targets=u64, reached=u64, takers=u64, enemy=int)
cpdef generate(Board board, MoveList found, bint captures_only)
@cython.locals(king=int, maybe_pinned=u64, free_pawns=u64, steps=u64)
cpdef bint has_easy_move(Board board) noexcept
cdef u64 check_answers(Board board, int king) noexcept
@cython.locals(own=u64, theirs=u64, queens=u64, snipers=u64, pinned=u64, shields=u64)
cdef u64 pinned_pieces(Board board, int king) noexcept
@cython.locals(side=int, empty=u64, one_step=u64, two_steps=u64)
cdef u64 pawn_targets(Board board, int origin) noexcept
@cython.locals(occupied=u64, safe=u64)
cdef u64 safe_for_king(Board board, u64 squares) noexcept
@cython.locals(rooks=u64, targets=u64, rook=int, step=int, path=u64)
cpdef u64 castling_targets(Board board, int king) noexcept
cdef add_moves(MoveList found, int origin, u64 targets)
@cython.locals(kind=int)
cdef add_pawn_moves(MoveList found, int origin, u64 targets)
