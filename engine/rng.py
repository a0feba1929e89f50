"""Random numbers that come out the same on every machine, given the same seed.

The method is SplitMix64, by Guy Steele, Doug Lea and Christine Flood.
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SPAN = 2**64
# Odd, so that adding it again and again visits all 2**64 states before any comes round.
STRIDE = 0x9E37_79B9_7F4A_7C15


def scramble(number: int) -> int:
    """Mix a 64-bit number so that each bit going in affects every bit coming out."""
    number = (number ^ number >> 30) * 0xBF58_476D_1CE4_E5B9 % SPAN
    number = (number ^ number >> 27) * 0x94D0_49BB_1331_11EB % SPAN
    return number ^ number >> 31


class Generator:
    """A stream of random numbers. One seed has many streams, which have nothing in common."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.state = (seed + scramble(stream % SPAN)) % SPAN

    def next(self) -> int:
        """Add STRIDE to the state, wrapping at SPAN, and return the new state scrambled."""
        self.state = (self.state + STRIDE) % SPAN
        return scramble(self.state)

    def below(self, limit: int) -> int:
        """Return one of 0 to limit - 1, each exactly as likely as any other.

        The answer is `next() % limit`, except that a number from the incomplete last round of
        `limit` values below SPAN is thrown away and another drawn.
        """
        usable = SPAN - SPAN % limit
        number = self.next()
        while number >= usable:
            number = self.next()
        return number % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Return the items in a new order, every order being equally likely."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
