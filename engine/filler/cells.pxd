from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef class Cells(Evaluation):
    cpdef int score(self, Game game) except? -1
