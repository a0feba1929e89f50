# Exercises: Quiescence.score
cimport cython

from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.search.clock cimport Clock
from engine.search.picker cimport Picker

cdef int INFINITY, MAX_PLY, NO_MOVE

@cython.final
cdef class Quiescence:
    cdef Evaluation evaluation
    cdef Clock clock
    cdef list pickers

    @cython.locals(in_check=bint, best=int, picker=Picker, move=int, _=int)
    cpdef int score(self, Game game, int plies, int alpha, int beta) except? -1
    @cython.locals(score=int)
    cpdef int score_move(self, Game game, int move, int plies, int alpha, int beta) except? -1
