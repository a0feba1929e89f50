cimport cython
from libc.stdint cimport uint64_t as u64

from engine.game cimport Game
from engine.move_list cimport MoveList

cdef u64 MULTIPLIER, INCREMENT, MASK

@cython.final
cdef class Dice:
    cdef u64 state

    cpdef int below(self, u64 limit) noexcept
    @cython.locals(found=MoveList)
    cpdef int move(self, Game game) except -1
