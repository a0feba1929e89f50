cimport cython

from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int PAWN, PROVEN, SLOTS, FINE, LARGEST_ERROR

cdef class Corrected(Evaluation):
    cdef public Evaluation plain
    cdef int[32762] errors

    cdef inline int slot(self, Chess game) noexcept
    cpdef int score(self, Game game) except? -1
    @cython.locals(seen=int, is_loose=bint, slot=int, error=int)
    cpdef learn(self, Chess game, int depth, int alpha, int beta, int searched)
