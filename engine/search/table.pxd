# Exercises: bound_of, settles, recount
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport memory

cdef int PROVEN, EXACT, AT_LEAST, AT_MOST
cdef int DEPTH, SCORE, BOUND, MOVE, SOLVED, AGE

cpdef int bound_of(int score, int alpha, int beta) noexcept
cpdef bint settles(int bound, int score, int alpha, int beta) noexcept
cpdef int recount(int score, int plies) noexcept

@cython.final
@cython.freelist(4)
cdef class Entry:
    cdef readonly int depth, score, bound, move
    cdef readonly bint solved
    cdef readonly u64 key
    cdef readonly int age

@cython.final
cdef class Table:
    cdef readonly int megabytes
    cdef readonly u64 size
    cdef readonly object slots
    cdef u64* keys
    cdef int* facts
    cdef public int age

    @cython.locals(slot=int, at=int, entry=Entry)
    cpdef Entry find(self, u64 key)
    @cython.locals(slot=int, at=int, is_rival=bint, entry=Entry)  # The older one has an `entry`.
    cpdef store(self, u64 key, int depth, int score, int bound, int move, bint solved)
