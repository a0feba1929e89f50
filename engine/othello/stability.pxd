cimport cython
from libc.stdint cimport uint64_t as u64

from engine.othello cimport bitboards

cdef u64 A_FILE, EVERY_SQUARE, FIRST_ROW, INTERIOR, COLUMN_TO_ROW, ROW_TO_COLUMN
cdef int UNKNOWN
cdef short[65536] EDGE_TABLE

@cython.locals(index=int)
cdef inline u64 stable_on_edge(u64 own, u64 theirs) noexcept
@cython.locals(safe=u64, square=int, disc=u64, flipped=u64)
cdef u64 survivors(u64 mover, u64 other) noexcept
cdef u64 as_row(u64 discs) noexcept
@cython.locals(row=u64)
cdef u64 stable_on_a_file(u64 own, u64 theirs) noexcept
@cython.locals(empty=u64, inside=u64, exposed=u64)
cdef u64 in_full_lines(u64 occupied, int step) noexcept
@cython.locals(rows=u64, columns=u64, rising=u64, falling=u64, safe=u64,
               occupied=u64, sides=u64[2], discs=u64, firm=u64)
cdef u64 spread_inwards(u64 stable, u64 own, u64 theirs) noexcept
@cython.locals(edges=u64, last_row=u64)
cpdef u64 stable_discs(u64 own, u64 theirs) noexcept
