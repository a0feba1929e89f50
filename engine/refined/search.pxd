cimport cython

from engine.chess.game cimport Chess
from engine.game cimport Game
from engine.move_list cimport MoveList
from engine.refined cimport exchange
from engine.refined.continuation cimport Continuations
from engine.refined.corrections cimport Corrected
from engine.search cimport selective, table
from engine.search.picker cimport Picker
from engine.search.search cimport Search

cdef int INFINITY, MAX_PLY, PROVEN, CAPTURE, DOUBTFUL, KILLER
cdef int FIRST_WINDOW
cdef int[257] LOGARITHMS

cdef class RefinedSearch(Search):
    cdef public Continuations continuations
    cdef Corrected corrected
    cdef list failed
    cdef int expected
    cdef bint uses_exchanges, uses_smooth_reductions
    cdef bint uses_aspiration

    @cython.locals(may_bet=bint, picker=Picker, failed=MoveList,
                   best=int, tried=int, move=int, score=int, best_move=int,
                   guesses=cython.longlong, is_quiet=bint, bound=int, solved=bint)
    cpdef int score_moves(self, Game game, int depth, int plies, int alpha, int beta,
                          int first, int patience) except? -1
    @cython.locals(picker=Picker, index=int, move=int, priority=int)
    cdef inline int deal(self, Chess game, int plies, int first) except -1
    @cython.locals(failed=MoveList, index=int)
    cdef inline note_cut(self, Chess game, int move, int depth, int plies)
    cdef inline bint gives_away_too_much(self, Chess game, int move, int depth) except -1
    @cython.locals(is_late=bint, parts=int, reduction=int, score=int)
    cdef inline int try_move(self, Chess game, int move, int depth, int plies, int alpha,
                             int beta, int tried) except? -1
