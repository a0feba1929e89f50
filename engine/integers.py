"""C's integer arithmetic in plain Python, for code that must give the same answer either way."""


def unsigned(value: int, width: int) -> int:
    """Return what an unsigned C integer of `width` bits holds when it is given `value`."""
    return value & ((1 << width) - 1)


def signed(value: int, width: int) -> int:
    """Return what a signed C integer of `width` bits holds when it is given `value`.

    It has the same bits as the unsigned one, but its top bit counts as negative.
    """
    half = 1 << (width - 1)
    return unsigned(value + half, width) - half


def divide(dividend: int, divisor: int) -> tuple[int, int]:
    """Return C's quotient and remainder: the quotient is rounded towards zero.

    As with `divmod`, quotient * divisor + remainder == dividend. It is exact at any size.
    """
    quotient = abs(dividend) // abs(divisor)
    if (dividend < 0) != (divisor < 0):
        quotient = -quotient
    return quotient, dividend - quotient * divisor
