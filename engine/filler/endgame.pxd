cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.filler cimport grid
from engine.filler.game cimport Filler
from engine.search.clock cimport Clock
from engine.solve.bounds cimport Bounds

cdef int COLOURS, INFINITY, SAFE_IDLE, TRIED

@cython.final
cdef class FillerSolver:
    cdef Clock clock
    cdef Bounds table
    cdef Evaluation evaluation
    cdef int[3246] priorities

    @cython.locals(ours=u64, theirs=u64, lead=int, contested=int, best=int, colour=int, _=int)
    cpdef int bound(self, Filler game, int target) except? -1
    @cython.locals(colour=int, priority=int)
    cdef rate_moves(self, Filler game, int remembered)
    @cython.locals(row=int, best=int, colour=int)
    cdef int most_urgent(self, int ply) noexcept
