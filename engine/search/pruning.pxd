cimport cython

from engine.game cimport Game
from engine.search cimport selective
from engine.search.searcher cimport Searcher

cdef int COSTLY_DEPTH, INFINITY, NO_MOVE, PROVEN

@cython.final
cdef class Pruning:
    cdef bint uses_reverse_futility, uses_null_move, uses_dull_moves, uses_early_exit

    cpdef bint may_bet(self, Game game, int alpha, int beta) except -1
    cpdef bint reverse_futility(self, Game game, int depth, int lead) except -1
    @cython.locals(shallow=int)
    cpdef bint null_move(self, Searcher search, Game game, int depth, int plies, int beta,
                         int lead) except -1
    cpdef int patience(self, Game game, int depth, int lead) except -1
    cpdef bint passes_over(self, Game game, int move, int best) except -1
