cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits

cdef int KNIGHT_KIND, BISHOP_KIND, ROOK_KIND
cdef u64 EVERY_SQUARE
cdef u64[64] KNIGHT, KING, STRAIGHT, DIAGONAL
cdef u64 PAWN[2][64]
cdef u64 ABOVE[64][4]
cdef u64 BELOW[64][4]

@cython.locals(above=u64, below=u64, blockers_above=u64, blocker_below=u64)
cdef u64 slide(int square, int direction, u64 occupied) noexcept
cdef u64 rook(int square, u64 occupied) noexcept
cdef u64 bishop(int square, u64 occupied) noexcept
@cython.locals(diagonal=u64, straight=u64)
cdef u64 of_piece(int kind, int square, u64 occupied) noexcept
@cython.locals(direction=int, squares=u64)
cpdef u64 line(int square, int other) noexcept
@cython.locals(stretch=u64)
cdef u64 between(int square, int other) noexcept
