# Exercises: material
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int PAWN, KING
cdef int[7] VALUES

@cython.locals(own=u64, theirs=u64, balance=int, kind=int, squares=u64)
cpdef int material(Chess game) except? -1

cdef class Material(Evaluation):
    cpdef int score(self, Game game) except? -1
