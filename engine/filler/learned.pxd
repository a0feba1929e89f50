cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.filler cimport grid
from engine.filler.game cimport Filler
from engine.game cimport Game

cdef int FEATURES, COLOURS

@cython.locals(most=int, colour=int)
cdef int best_grab(Filler game, u64 touched, int forbidden) except -1

cdef class Features:
    cdef readonly int[8] values

    @cython.locals(ours=u64, theirs=u64, contested=u64)
    cpdef int measure(self, Filler game) except -1
    @cython.locals(lead=int, level=int)
    cdef inline void race(self, u64 ours, u64 theirs, u64 left) noexcept

cdef class Learned(Evaluation):
    cdef int[55 * 8] table
    cdef readonly Features features

    @cython.locals(row=int, total=int, feature=int)
    cpdef int score(self, Game game) except? -1
