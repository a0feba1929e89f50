cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport memory

cdef int ENTRY, PAIR
cdef u64 EVERY_BIT, STIR_FIRST, STIR_SECOND
cdef int NO_MOVE, UNBOUNDED

@cython.final
cdef class Bounds:
    cdef u64 pairs
    cdef object block
    cdef u64* words
    cdef readonly int lower, upper, move

    @cython.locals(stirred=u64, start=int)
    cdef int place(self, u64 first, u64 second) noexcept
    cdef bint holds(self, int at, u64 first, u64 second) noexcept
    @cython.locals(at=int, facts=u64)
    cpdef int look_up(self, u64 first, u64 second) noexcept
    @cython.locals(at=int, facts=u64)
    cpdef void note(self, u64 first, u64 second, int bound, int target, int move, u64 cost) noexcept
