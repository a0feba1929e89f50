# Exercises: Filler.gain, Filler.allows, Filler.is_over
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.filler cimport grid
from engine.game cimport Game
from engine.move_list cimport MoveList

cdef int COLOURS, IDLE_LIMIT, LONGEST_GAME
cdef u64[56 * 8] CELL_KEYS
cdef u64[72] COLOUR_KEYS
cdef u64[11] IDLE_KEYS

@cython.locals(key=u64)
cdef u64 key_of(u64 cells, int state) noexcept

cdef class Filler(Game):
    cdef readonly u64 own, theirs, free
    cdef readonly int own_colour, their_colour, idle
    cdef u64 cells_key
    cdef u64[6] painted
    cdef int[540] past_moves, past_colours, past_idle
    cdef u64[540] past_gains, past_keys

    cpdef u64 free_cells(self, int colour) except? 1
    cpdef u64 gain(self, int colour) except? 1
    cpdef bint allows(self, int colour) except -1
    cpdef bint is_over(self) except -1
    @cython.locals(colour=int)
    cpdef generate(self, MoveList found)
    @cython.locals(gained=u64, ply=int)
    cpdef play(self, int move)
    @cython.locals(gained=u64)
    cpdef undo(self)
    cpdef int margin(self) except? -1
    cpdef int promise(self, int move) except? -1
    @cython.locals(colours=int)
    cpdef u64 key(self) except? 1
