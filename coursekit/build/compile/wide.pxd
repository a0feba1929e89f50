# Whole numbers of 128 bits, with Python's arithmetic: what does not fit raises. See wide.h.
# C asks Python whether there was an error only when it gets the unlikely number PLY_FAILED.

cdef extern from *:
    ctypedef long long wide "ply_wide"
    wide of "ply_of" (wide a) except? -987654321
    wide add "ply_add" (wide a, wide b) except? -987654321
    wide sub "ply_sub" (wide a, wide b) except? -987654321
    wide mul "ply_mul" (wide a, wide b) except? -987654321
    wide floordiv "ply_floordiv" (wide a, wide b) except? -987654321
    wide mod "ply_mod" (wide a, wide b) except? -987654321
    wide pow "ply_pow" (wide a, wide b) except? -987654321
    wide lshift "ply_lshift" (wide a, wide b) except? -987654321
    wide rshift "ply_rshift" (wide a, wide b) except? -987654321
    wide abs "ply_abs" (wide a) except? -987654321
    wide and_ "ply_and" (wide a, wide b) noexcept
    wide or_ "ply_or" (wide a, wide b) noexcept
    wide xor "ply_xor" (wide a, wide b) noexcept
    wide min "ply_min" (wide a, wide b) noexcept
    wide max "ply_max" (wide a, wide b) noexcept
    wide bit_count "ply_bit_count" (wide a) noexcept
    wide bit_length "ply_bit_length" (wide a) noexcept
    int enter "ply_enter" () except -1
    void leave "Py_LeaveRecursiveCall" () noexcept
    int turn "ply_turn" () except -1
