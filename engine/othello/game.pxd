# Exercises: Othello.generate
cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.game cimport Game
from engine.move_list cimport MoveList
from engine.othello cimport bitboards, keys

cdef int PASS, LONGEST_GAME
cdef int[64] PROMISES

cdef class Othello(Game):
    cdef readonly u64 own, theirs, playable
    cdef int[128] past_moves
    cdef u64[128] past_flips, past_playable

    @cython.locals(squares=u64)
    cpdef generate(self, MoveList found)
    @cython.locals(disc=u64, flipped=u64)
    cpdef play(self, int move)
    @cython.locals(move=int, disc=u64, flipped=u64)
    cpdef undo(self)
    cpdef bint must_pass(self) except -1
    cpdef bint is_over(self) except -1
    @cython.locals(own=int, theirs=int)
    cpdef int margin(self) except? -1
    cpdef int promise(self, int move) except? -1
    cpdef u64 key(self) except? 1
