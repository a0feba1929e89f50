from libc.stdint cimport uint64_t

cdef extern from *:
    """
    #define moves_pack(origin, target, promotion) ((origin) | (target) << 6 | (promotion) << 12)
    #define moves_origin(move) ((move) & 63)
    #define moves_target(move) ((move) >> 6 & 63)
    #define moves_promotion(move) ((move) >> 12)
    #define moves_forward(squares, side) ((side) == 0 ? (squares) << 8 : (squares) >> 8)
    static inline uint64_t moves_beside(uint64_t squares) {
        return (squares & 0xFEFEFEFEFEFEFEFE) >> 1 | (squares & 0x7F7F7F7F7F7F7F7F) << 1;
    }
    """
    int pack "moves_pack" (int origin, int target, int promotion) noexcept
    int origin "moves_origin" (int move) noexcept
    int target "moves_target" (int move) noexcept
    int promotion "moves_promotion" (int move) noexcept
    uint64_t forward "moves_forward" (uint64_t squares, int side) noexcept
    uint64_t beside "moves_beside" (uint64_t squares) noexcept
