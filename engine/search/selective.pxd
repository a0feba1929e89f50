# Exercises: scout, survives_a_skip, late_reduction
cimport cython

from engine.game cimport Game
from engine.search.searcher cimport Searcher

cdef int SWING_PER_PLY, MAX_FUTILE_DEPTH, INFINITY

@cython.locals(score=int)
cpdef int scout(Searcher search, Game game, int depth, int plies, int alpha, int beta,
                int reduction) except? -1
@cython.locals(score=int)
cpdef bint survives_a_skip(Searcher search, Game game, int depth, int plies, int beta) except -1
cpdef int skip_depth(int depth) noexcept
cpdef int late_reduction(int depth, int tried) noexcept
cpdef bint is_futile(int depth, int lead) noexcept
cpdef int patience(int depth, int lead) noexcept
cpdef bint is_dull(Game game, int move) except -1
