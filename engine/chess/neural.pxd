cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport bare_king
from engine.chess.board cimport Board
from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.chess.view cimport View
from engine.neural.weights cimport Weights

cdef int FIRST_ONE, LAST_ONE, POINTS, LARGEST, REMEMBERED

cdef class Neural(Evaluation):
    cdef readonly Weights weights
    cdef list views
    cdef u64[16384] keys
    cdef int[16384] scores

    @cython.locals(view=View)
    cdef inline View view(self, Board board, int side)
    @cython.locals(stage=int, total=cython.longlong, points=int)
    cpdef int opinion(self, Board board) except? -1
    @cython.locals(side=int, lead=int)
    cdef inline int judge(self, Board board) except? -1
    cpdef int score(self, Game game) except? -1
    @cython.locals(key=u64, slot=int)
    cdef inline int score_chess(self, Chess game) except? -1
