from engine.game cimport Game

cdef class Searcher:
    cpdef int score(self, Game game, int depth, int plies, int alpha, int beta) except? -1
    cpdef int score_moves(self, Game game, int depth, int plies, int alpha, int beta,
                          int first, int patience) except? -1
