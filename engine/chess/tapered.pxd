# Exercises: phase, blend
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess.board cimport Board
from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int WHITE, KNIGHT, BISHOP, ROOK, QUEEN, FULL_PHASE
cdef int MIDDLEGAME[6][64]
cdef int ENDGAME[6][64]

@cython.locals(minors=int, total=int)
cpdef int phase(Board board) noexcept
cpdef int blend(int middlegame, int endgame, int phase) except? -1
@cython.locals(board=Board, middlegame=int, endgame=int, side=int, sign=int, flip=int,
               squares=u64, square=int)
cpdef int placement(Chess game) except? -1

cdef class Tapered(Evaluation):
    cpdef int score(self, Game game) except? -1
