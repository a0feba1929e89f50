# Exercises: frontier
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.evaluation cimport Evaluation
from engine.game cimport Game
from engine.othello cimport bitboards, stability
from engine.othello.game cimport Othello

cdef u64 A_FILE, H_FILE, EVERY_SQUARE, CORNERS, C_SQUARES, X_SQUARES, EDGES, CENTRE
cdef int FEATURES, LIMIT
cdef int[65 * 16] BLENDED
cdef int[65] ROOTS

@cython.locals(beside=u64, wide=u64)
cpdef u64 neighbours(u64 squares) noexcept
@cython.locals(occupied=u64)
cpdef u64 frontier(u64 own, u64 theirs) noexcept
cdef int lead(u64 own, u64 theirs, u64 squares) noexcept
cdef int mobility(u64 moves, u64 replies) noexcept
@cython.locals(in_rows=u64, in_columns=u64)
cdef u64 lone(u64 discs) noexcept

cdef class Strong(Evaluation):
    cdef readonly int[16] features

    @cython.locals(own=u64, theirs=u64, moves=u64, replies=u64, empty=u64, risky=u64)
    cpdef int measure(self, Othello game) except -1
    @cython.locals(row=int, total=int, feature=int)
    cpdef int score(self, Game game) except? -1
