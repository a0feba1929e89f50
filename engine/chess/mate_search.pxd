cimport cython
from libc.stdint cimport uint64_t as u64

from engine.chess.game cimport Chess
from engine.search.clock cimport Clock
from engine.search.ordering cimport Ordering
from engine.search.picker cimport Picker
from engine.solve.bounds cimport Bounds

cdef int FIFTY_MOVES, NEVER, NO_MOVE

@cython.final
cdef class MateSearch:
    cdef Clock clock
    cdef Bounds table
    cdef Ordering ordering
    cdef list pickers
    cdef readonly long long horizons
    cdef long long rule_draws

    @cython.locals(idle=int, key=u64, hurry=int, horizons=cython.longlong,
                   rule_draws=cython.longlong, soonest=int)
    cpdef bint mates(self, Chess game, int plies) except -1
    @cython.locals(picker=Picker, _=int, move=int, mated=bint)
    cdef bint some_move_mates(self, Chess game, int plies, bint checks) except -1
    @cython.locals(picker=Picker, _=int, move=int, escapes=bint)
    cpdef bint is_mated(self, Chess game, int plies) except -1
    cdef bint has_ended(self, Chess game) except -1
