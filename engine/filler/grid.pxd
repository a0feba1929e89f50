# Exercises: neighbours, reachable, enclosed
cimport cython
from libc.stdint cimport uint64_t as u64

cdef u64 EVERY_CELL, LEFT_COLUMN, RIGHT_COLUMN

@cython.locals(sideways=u64)
cpdef u64 neighbours(u64 cells) noexcept
@cython.locals(seen=u64, frontier=u64)
cpdef u64 reachable(u64 start, u64 allowed) noexcept
cpdef u64 enclosed(u64 rival, u64 free) noexcept
