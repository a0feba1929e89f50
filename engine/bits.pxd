from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #define bits_only(square) ((uint64_t)1 << (square))
    #define bits_highest(squares) (63 - __builtin_clzll(squares))
    """
    int count "__builtin_popcountll" (uint64_t squares) noexcept
    uint64_t only "bits_only" (int square) noexcept
    int lowest "__builtin_ctzll" (uint64_t squares) noexcept
    int highest "bits_highest" (uint64_t squares) noexcept
