"""Lesson 15's exercises, solved another way. The tests must accept these too."""

from engine.checksum import PRIME


def unsigned(value, width):
    return value % 2**width


def signed(value, width):
    kept = unsigned(value, width)
    return kept - 2**width if kept.bit_length() == width else kept


def divide(dividend, divisor):
    quotient, remainder = divmod(dividend, divisor)
    if quotient < 0 and remainder:
        return quotient + 1, remainder - divisor
    return quotient, remainder


def mix(total, value):
    if value < 0:
        value += 2**64
    return PRIME * (value ^ total) % 2**64
