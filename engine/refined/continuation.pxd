cimport cython

from engine cimport memory
from engine.chess cimport moves
from engine.chess.game cimport Chess, Step

cdef int ARRIVALS, NO_ARRIVAL, ORIGINS, LIMIT, NO_MOVE

@cython.locals(target=int)
cdef int arrival(Step step) noexcept

@cython.final
cdef class Continuations:
    cdef object block
    cdef int* records
    cdef int[3] places

    @cython.locals(origin=int, column=int, total=int, index=int)
    cpdef int look_up(self, Chess game, int move) noexcept
    @cython.locals(pull=int, goal=int, index=int, place=int)
    cpdef void note(self, Chess game, int move, int depth, bint has_cut) noexcept
