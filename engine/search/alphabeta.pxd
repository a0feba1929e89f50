# Exercises: AlphaBeta.score, AlphaBeta.best
cimport cython

from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int INFINITY

cdef class AlphaBeta:
    cdef readonly Evaluation evaluation
    cdef public long long nodes

    @cython.locals(best=int, move=int)
    cpdef int score(self, Game game, int depth, int plies, int alpha, int beta) except? -1
