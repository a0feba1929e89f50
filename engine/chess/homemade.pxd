# Exercises: judge
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess.board cimport Board
from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int[7] VALUES

@cython.locals(board=Board, total=int, is_ending=bint, side=int, worth=int, squares=u64,
               square=int, kind=int, file=int, rank=int, central=int)
cpdef int judge(Chess game) except? -1

cdef class Homemade(Evaluation):
    cpdef int score(self, Game game) except? -1
