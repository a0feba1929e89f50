"""Zobrist keys: a position's key is the XOR of a random number for each fact about it."""

from engine import bits
from engine.rng import Generator


def random_numbers(stream: int, count: int) -> list[int]:
    generator = Generator(0, stream)
    return [generator.next() for _ in range(count)]


BLACK_ON = random_numbers(0, 64)
WHITE_ON = random_numbers(1, 64)
TO_MOVE = random_numbers(2, 2)


def key_of(black: int, white: int, turn: int) -> int:
    """XOR together TO_MOVE[turn], BLACK_ON for each black disc and WHITE_ON for each white."""
    key = TO_MOVE[turn]
    while black:
        key ^= BLACK_ON[bits.lowest(black)]
        black &= black - 1
    while white:
        key ^= WHITE_ON[bits.lowest(white)]
        white &= white - 1
    return key
