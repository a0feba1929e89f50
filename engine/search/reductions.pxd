cimport cython

from engine.game cimport Game
from engine.search cimport selective
from engine.search.ordering cimport Ordering

cdef int NO_MOVE, PROVEN

@cython.final
cdef class Reductions:
    cdef Ordering ordering
    cdef bint uses_extensions, uses_internal_reduction, uses_late_moves, uses_history_penalty

    cpdef int extension(self, Game game) except -1
    @cython.locals(is_new=bint)
    cpdef int internal(self, Game game, int depth, int remembered) except -1
    @cython.locals(reduction=int)
    cpdef int late_move(self, Game game, int move, int depth, int plies, int alpha, int beta,
                        int tried) except? -1
    cpdef void note_failure(self, Game game, int move, int depth) noexcept
    @cython.locals(is_heeded=bint)
    cdef bint history_is_against(self, Game game, int move, int plies) except -1
