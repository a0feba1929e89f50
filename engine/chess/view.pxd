# Exercises: View.update
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess.board cimport Board
from engine.neural.weights cimport Weights

cdef int WHITE, FIRST_ONE, UNITS

@cython.final
cdef class View:
    cdef readonly Weights weights
    cdef readonly int viewer, flip
    cdef readonly u64[12] seen
    cdef readonly short[128] sums, levels

    @cython.locals(side=int, kind=int, before=u64, now=u64)
    cpdef follow(self, Board board)
    @cython.locals(come=u64, gone=u64)
    cpdef update(self, int side, int kind, u64 before, u64 now)
    cpdef int input_for(self, int side, int kind, int square) noexcept
    @cython.locals(row=cython.p_short, unit=int)
    cpdef add(self, int number)
    @cython.locals(row=cython.p_short, unit=int)
    cpdef subtract(self, int number)
    @cython.locals(row=cython.p_short, total=int, unit=int, weighed=short)
    cpdef int output(self, int row_number) noexcept
