from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #define memory_words(block) ((uint64_t *)PyByteArray_AsString(block))
    #define memory_ints(block) ((int *)PyByteArray_AsString(block))
    """
    uint64_t* words "memory_words" (object block) noexcept
    int* ints "memory_ints" (object block) noexcept
