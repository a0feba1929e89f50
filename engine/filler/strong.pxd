cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.filler cimport grid
from engine.filler.game cimport Filler
from engine.game cimport Game

cdef int OWNED, NEARER

@cython.locals(lead=int)
cpdef int race(u64 own, u64 theirs, u64 free) noexcept

cdef class Strong(Evaluation):
    cpdef int score(self, Game game) except? -1
    @cython.locals(lead=int)
    cdef inline int judge(self, Filler game) noexcept
