# Exercises: Minimax.score
cimport cython

from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int INFINITY

cdef class Minimax:
    cdef readonly Evaluation evaluation
    cdef public long long nodes

    @cython.locals(best=int, move=int)
    cpdef int score(self, Game game, int depth, int plies) except? -1
