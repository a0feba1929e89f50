# Exercises: Ordering.priority, Ordering.reward
cimport cython

from engine.game cimport Game

cdef int CAPTURE, KILLER, DOUBTFUL, MAX_HISTORY, SLOT

@cython.final
cdef class Ordering:
    cdef readonly int[128] killers
    cdef readonly int[8192] history

    cpdef int slot(self, Game game, int move) noexcept
    @cython.locals(promise=int, history=int)
    cpdef int priority(self, Game game, int move, int plies) except? -1
    @cython.locals(slot=int)
    cpdef reward(self, Game game, int move, int depth, int plies)
    @cython.locals(slot=int)
    cpdef void punish(self, Game game, int move, int depth) noexcept
