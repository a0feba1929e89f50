cimport cython

cdef int MAX_PLY

@cython.final
cdef class Lines:
    cdef int[16384] moves
    cdef int[128] ends

    cpdef void clear(self, int plies) noexcept
    @cython.locals(row=int, column=int)
    cpdef void adopt(self, int plies, int move) noexcept
    @cython.locals(column=int)
    cpdef tuple principal(self)
