cimport cython
from libc.stdint cimport uint64_t as u64

from engine.move_list cimport MoveList

cdef int WIN

cdef class Game:
    cdef public str start
    cdef public int ply, turn
    cdef readonly MoveList scratch

    cpdef generate(self, MoveList found)
    cpdef list legal_moves(self)
    cpdef play(self, int move)
    cpdef undo(self)
    cpdef bint is_over(self) except -1
    cpdef int margin(self) except? -1
    cpdef bint in_check(self) except -1
    cpdef bint is_capture(self, int move) except -1
    @cython.locals(margin=int)
    cpdef int final_score(self, int plies) except? -1
    cpdef int promise(self, int move) except? -1
    @cython.locals(checks=bint)
    cpdef bint gives_check(self, int move) except -1
    cpdef generate_captures(self, MoveList found)
    cpdef u64 key(self) except? 1
    cpdef bint repeats_since(self, int ply) except -1
    cpdef bint is_steady(self) except -1
    cpdef bint can_skip_turn(self) except -1
    cpdef skip_turn(self)
