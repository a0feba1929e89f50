cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.connect4.game cimport ConnectFour
from engine.evaluation cimport Evaluation
from engine.game cimport Game

@cython.locals(total=int, line=u64)
cpdef int open_lines(u64 own, u64 theirs) except -1

cdef class OpenLines(Evaluation):
    cpdef int score(self, Game game) except? -1
