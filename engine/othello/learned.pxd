cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.othello cimport bitboards
from engine.othello.game cimport Othello

cdef u64[8 * 256 * 12] ROW_CODES
cdef int[46] GROUP_STARTS
cdef int GROUPS, WORDS, PHASES, MOVES, REPLIES, EMPTY_SQUARES, LOOKUPS
cdef int LATEST, SPACING, ZERO, STEPS_PER_DISC

cdef class Learned(Evaluation):
    cdef bytes stored
    cdef const unsigned char* weights
    cdef u64[12] words
    cdef readonly int[49] entries

    @cython.locals(word=int, row=int, own=int, theirs=int, group=int, number=int, empty=int)
    cdef inline int look(self, Othello game) noexcept
    @cython.locals(height=int, phase=int, later=int, earlier=int, lookup=int, place=int, blended=int)
    cpdef int score(self, Game game) except? -1
