cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.othello cimport bitboards, stability
from engine.othello.game cimport Othello
from engine.search.clock cimport Clock
from engine.solve.bounds cimport Bounds

cdef u64 CORNERS, EVERY_SQUARE
cdef u64[4] QUARTERS
cdef int INFINITY, SORTED_FROM, JUDGED_FROM, SEARCHED_FROM, REPLY_COST

@cython.locals(lead=int, empties=int)
cdef int final_margin(u64 own, u64 theirs) noexcept
@cython.locals(lead=int, flipped=u64)
cdef int last_square(u64 own, u64 theirs, int square) noexcept
@cython.locals(odd=u64, quarter=int)
cdef u64 odd_quarters(u64 empty) noexcept
cdef int ceiling(u64 own, u64 theirs, int target) noexcept

@cython.final
cdef class OthelloSolver:
    cdef Clock clock
    cdef Bounds table
    cdef Evaluation evaluation
    cdef Othello easel
    cdef int[4160] priorities

    cpdef int bound(self, Othello game, int target) except? -1
    @cython.locals(empties=int, most=int, moves=u64, best=int, square=int, flipped=u64, placed=u64)
    cdef int search(self, u64 own, u64 theirs, int target) except? -1
    @cython.locals(empty=u64, best=int, odd=u64, square=int, flipped=u64, placed=u64)
    cdef int finish(self, u64 own, u64 theirs, int target) except? -1
    @cython.locals(empties=int, odd=u64, square=int, flipped=u64, mover=u64, waiter=u64,
                   replies=u64, priority=int, depth=int)
    cdef rate_moves(self, u64 own, u64 theirs, u64 moves, int remembered)
    @cython.locals(row=int, best=int)
    cdef int most_urgent(self, u64 moves, int empties) noexcept
    @cython.locals(moves=u64, square=int, flipped=u64, placed=u64)
    cdef int estimate(self, u64 own, u64 theirs, int depth, int alpha, int beta) except? -1
