cimport cython
from libc.stdint cimport uint64_t as u64

from engine.game cimport Game
from engine.move_list cimport MoveList

cdef u64 MULTIPLIER, INCREMENT, MASK
cdef int DRAWS, MOVE_BITS, MOST_DEALT

cdef int slot_of(int move, bint side) noexcept

@cython.final
cdef class Dice:
    cdef u64 state
    cdef double[8192] means, counts
    cdef int[1024] dealt
    cdef int waiting

    cpdef int below(self, u64 limit) noexcept
    @cython.locals(found=MoveList, best=int, move=int, highest=double, mean=double, _=int)
    cpdef int move(self, Game game) except -1
    cpdef void note(self, int move, int side) noexcept
    @cython.locals(index=int, slot=int, earned=double)
    cpdef learn(self, int side, double points)
