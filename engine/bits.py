"""Sets of squares held in one 64-bit integer: square n is in the set if bit n is 1.

Compiled modules get a machine instruction for each of these instead: see bits.pxd.
"""

count = int.bit_count


def only(square: int) -> int:
    """Return the set that holds just this square."""
    return 1 << square


def lowest(squares: int) -> int:
    """Return the lowest square of a set, which must not be empty."""
    return (squares & -squares).bit_length() - 1


def highest(squares: int) -> int:
    """Return the highest square of a set, which must not be empty."""
    return squares.bit_length() - 1
