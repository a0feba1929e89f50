# Exercises: Solo.best
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.filler cimport grid
from engine.filler.game cimport Filler

cdef int COLOURS

cdef class Solo:
    cdef readonly Filler game
    cdef readonly long long nodes

    cpdef int worth(self, u64 own) except -1
    cpdef u64 gain(self, u64 own, int colour) except? 1
    @cython.locals(most=int, colour=int, gained=u64)
    cpdef int best(self, u64 own, int depth) except -1
