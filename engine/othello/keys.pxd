# Exercises: key_of
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits

cdef u64[64] BLACK_ON, WHITE_ON
cdef u64[2] TO_MOVE

@cython.locals(key=u64)
cpdef u64 key_of(u64 black, u64 white, bint turn) noexcept
