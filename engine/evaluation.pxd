from engine.game cimport Game

cdef class Evaluation:
    cpdef int score(self, Game game) except? -1
