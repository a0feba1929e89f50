cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport moves
from engine.chess.board cimport Board

cdef int KING, PAWN, PRICELESS
cdef int[7] VALUES

@cython.locals(origin=int, target=int, left=u64, lost=int)
cpdef int gain(Board board, int move) noexcept
@cython.locals(takers=u64, kind=int)
cdef int reply(Board board, int square, int side, int victim, u64 left) noexcept
