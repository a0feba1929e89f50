cimport cython

from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.search.clock cimport Clock
from engine.search.lines cimport Lines
from engine.search.ordering cimport Ordering
from engine.search.picker cimport Picker
from engine.search.quiescence cimport Quiescence

cdef int INFINITY, MAX_PLY, NO_MOVE

cdef class Search:
    cdef Evaluation evaluation
    cdef readonly Clock clock
    cdef Lines lines
    cdef object leader
    cdef long long guesses
    cdef Ordering ordering
    cdef list pickers
    cdef Quiescence quiescence
    cdef bint uses_quiescence

    cpdef int score(self, Game game, int depth, int plies, int alpha, int beta) except? -1
    @cython.locals(picker=Picker, best=int, _=int, move=int, score=int)
    cdef int score_moves(self, Game game, int depth, int plies, int alpha, int beta,
                         int first) except? -1
    @cython.locals(score=int)
    cdef int score_move(self, Game game, int move, int depth, int plies, int alpha,
                        int beta) except? -1
    cdef inline int guess(self, int score) noexcept
    cdef inline int judge(self, Game game, int plies, int alpha, int beta) except? -1
