cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.game cimport Game
from engine.move_list cimport MoveList

cdef int COLUMNS, ROWS, STRIDE
cdef u64 EVERY_CELL

@cython.locals(step=int, pairs=u64)
cpdef bint has_four(u64 discs) except -1

cdef class ConnectFour(Game):
    cdef readonly u64 own, theirs
    cdef readonly bint lost
    cdef readonly list played

    cpdef int height(self, int column) except -1
    @cython.locals(column=int)
    cpdef generate(self, MoveList found)
    @cython.locals(disc=u64)
    cpdef play(self, int move)
    @cython.locals(move=int, disc=u64)
    cpdef undo(self)
    cpdef int margin(self) except? -1
    cpdef bint is_over(self) except -1
    cpdef u64 key(self) except? 1
    cpdef int promise(self, int move) except? -1
