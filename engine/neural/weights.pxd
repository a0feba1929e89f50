cimport cython

@cython.final
cdef class Weights:
    cdef readonly short first[768][128]
    cdef readonly short[128] bias
    cdef readonly short last[8][128]
    cdef readonly int[4] points
