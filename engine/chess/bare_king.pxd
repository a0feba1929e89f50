cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess.board cimport Board

cdef int BISHOP, KING, KNIGHT, QUEEN, ROOK
cdef u64 LIGHT_SQUARES
cdef int[7] VALUES

@cython.locals(light=u64, dark=u64, helpers=int)
cpdef bint is_hunted(Board board, int side) noexcept
@cython.locals(hunted=int, hunter=int, file=int, rank=int, score=int, kind=int, is_light=bint)
cpdef int progress(Board board, int side) noexcept
