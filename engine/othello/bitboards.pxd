# Exercises: placements, flips
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits

cdef u64 EVERY_SQUARE, INNER_FILES

@cython.locals(run=u64, pairs=u64)
cpdef u64 run_up(u64 starts, u64 path, int step) noexcept
@cython.locals(run=u64, pairs=u64)
cpdef u64 run_down(u64 starts, u64 path, int step) noexcept
# As a C array, `steps` is unrolled into shifts by constants. As a tuple it would call Python.
@cython.locals(steps=int[4], ends=u64, step=int, path=u64)
cpdef u64 placements(u64 own, u64 theirs) noexcept
@cython.locals(steps=int[4], disc=u64, flipped=u64, step=int, path=u64, up=u64, down=u64)
cpdef u64 flips(u64 own, u64 theirs, int square) noexcept
