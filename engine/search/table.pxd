cimport cython
from libc.stdint cimport uint64_t as u64

cdef int PROVEN, EXACT, AT_LEAST, AT_MOST

cpdef int bound_of(int score, int alpha, int beta) noexcept
cpdef bint settles(int bound, int score, int alpha, int beta) noexcept
cpdef int recount(int score, int plies) noexcept

@cython.final
cdef class Entry:
    cdef readonly u64 key
    cdef readonly int score, move, age
    cdef readonly bint solved
    cdef readonly short depth, bound

@cython.final
cdef class Table:
    cdef readonly int megabytes
    cdef readonly u64 size
    cdef readonly list slots
    cdef public int age

    @cython.locals(entry=Entry)
    cpdef Entry find(self, u64 key)
    @cython.locals(entry=Entry)
    cpdef store(self, u64 key, int depth, int score, int bound, int move, bint solved)
