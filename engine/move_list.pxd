cimport cython

cdef int CAPACITY

@cython.final
cdef class MoveList:
    cdef readonly int[256] moves
    cdef readonly int count

    cpdef void clear(self) noexcept
    cpdef add(self, int move)
    @cython.locals(index=int)
    cpdef list as_list(self)
