from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.othello.game cimport Othello

cpdef int disc_lead(Othello game) except? -1

cdef class Discs(Evaluation):
    cpdef int score(self, Game game) except? -1
