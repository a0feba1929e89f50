cimport cython

@cython.final
cdef class Clock:
    cdef readonly object settings
    cdef double started
    cdef readonly bint armed
    cdef readonly long long nodes
    cdef long long next_look

    cpdef tick(self)
    cdef look(self)
