cimport cython

from engine.game cimport Game
from engine.move_list cimport MoveList
from engine.search.ordering cimport Ordering

cdef int INFINITY

@cython.final
cdef class Picker:
    cdef Ordering ordering
    cdef MoveList found
    cdef int plies, left
    cdef int[256] priorities

    @cython.locals(index=int, move=int)
    cpdef int fill(self, Game game, bint captures_only, int first) except -1
    @cython.locals(best=int, highest=int, index=int, move=int)
    cpdef int pop(self) except -1
