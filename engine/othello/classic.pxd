# Exercises: square_score, classic_score
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.othello.game cimport Othello

cdef u64 CORNERS, C_SQUARES, X_SQUARES
cdef int CORNER_WEIGHT, C_WEIGHT, X_WEIGHT, HALF_THE_BOARD

cpdef int square_score(u64 discs) noexcept
@cython.locals(lead=int, empty=int)
cpdef int classic_score(u64 own, u64 theirs) noexcept

cdef class Classic(Evaluation):
    cpdef int score(self, Game game) except? -1
    cdef inline int judge(self, Othello game) noexcept
