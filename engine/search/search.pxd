cimport cython

from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.search cimport selective, table
from engine.search.clock cimport Clock
from engine.search.lines cimport Lines
from engine.search.ordering cimport Ordering
from engine.search.picker cimport Picker
from engine.search.pruning cimport Pruning
from engine.search.quiescence cimport Quiescence
from engine.search.reductions cimport Reductions
from engine.search.searcher cimport Searcher
from engine.search.table cimport Entry, Table

cdef int INFINITY, MAX_PLY, NO_MOVE, PROVEN

cdef class Search(Searcher):
    cdef Evaluation evaluation
    cdef readonly Clock clock
    cdef readonly Lines lines
    cdef object leader
    cdef readonly long long guesses
    cdef Ordering ordering
    cdef list pickers
    cdef Quiescence quiescence
    cdef bint uses_quiescence
    cdef public Table table
    cdef bint uses_deeper_hits, uses_repetition, uses_null_window
    cdef Pruning pruning
    cdef Reductions reductions
    cdef public int biggest_win

    @cython.locals(entry=Entry, score=int, first=int, patience=int, lead=int)
    cpdef int score(self, Game game, int depth, int plies, int alpha, int beta) except? -1
    @cython.locals(picker=Picker, best=int, tried=int, move=int, score=int,
                   best_move=int, guesses=cython.longlong, bound=int, solved=bint)
    cpdef int score_moves(self, Game game, int depth, int plies, int alpha, int beta,
                          int first, int patience) except? -1
    @cython.locals(score=int, reduction=int)
    cdef inline int score_move(self, Game game, int move, int depth, int plies, int alpha,
                               int beta, int tried) except? -1
    cdef inline int guess(self, int score) noexcept
    cdef inline int judge(self, Game game, int plies, int alpha, int beta) except? -1
    @cython.locals(deeper=bint, score=int)
    cdef inline bint can_trust(self, Entry entry, int depth, int plies, int alpha, int beta) except -1
    @cython.locals(score=int)
    cdef inline int estimate(self, Game game, Entry entry) except? -1
