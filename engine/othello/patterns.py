"""The groups of squares that the learned evaluation looks at, and the file of their weights.

A group's discs, read as a number in base 3 (0 empty, 1 the mover's, 2 the opponent's, the first
square lowest), pick one entry from its pattern's table.
"""

import zlib
from functools import cache
from itertools import accumulate, product

from engine import datafiles
from engine.errors import InputError
from engine.squares import EVERY_SQUARE, NUMBERS

PATTERNS = {
    "edge": "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
    "square corner": "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "long corner": "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "second row": "a2 b2 c2 d2 e2 f2 g2 h2",
    "third row": "a3 b3 c3 d3 e3 f3 g3 h3",
    "fourth row": "a4 b4 c4 d4 e4 f4 g4 h4",
    "diagonal of 8": "a1 b2 c3 d4 e5 f6 g7 h8",
    "diagonal of 7": "b1 c2 d3 e4 f5 g6 h7",
    "diagonal of 6": "c1 d2 e3 f4 g5 h6",
    "diagonal of 5": "d1 e2 f3 g4 h5",
    "diagonal of 4": "e1 f2 g3 h4",
}
# Three small tables are looked up by a count, from 0 to 64.
COUNTS = ("moves", "replies", "empty squares")
# Each entry has a weight for each of these numbers of empty squares. Between them, they blend.
PHASES = (8, 24, 40, 56)
# A weight is one byte: ZERO, plus so many eighths of a disc.
ZERO, STEPS_PER_DISC = 128, 8
FILE = "othello-patterns.bin"
HEADER = b"Ply by Ply Othello patterns, version 1\n"


def images(pattern: str) -> list[tuple[int, ...]]:
    """Return a pattern's squares in each of the eight ways to turn or mirror the board."""
    squares = [NUMBERS[name] for name in PATTERNS[pattern].split()]
    transposed = [square % 8 * 8 + square // 8 for square in squares]
    # XOR with 7 reverses the files, with 56 the rows, and with 63 both.
    ways = product((squares, transposed), (0, 7, 56, 63))
    return [tuple(square ^ flip for square in group) for group, flip in ways]


def groups() -> list[tuple[str, tuple[int, ...]]]:
    """Return each place where a pattern fits. All the places of one pattern share its table."""
    found: dict[frozenset[int], tuple[str, tuple[int, ...]]] = {}
    for pattern in PATTERNS:
        for squares in images(pattern):
            found.setdefault(frozenset(squares), (pattern, squares))
    return list(found.values())


def table_starts() -> dict[str, int]:
    """Lay the tables end to end, and return where each one starts, and where they all end."""
    sizes = [3 ** len(squares.split()) for squares in PATTERNS.values()] + [65] * len(COUNTS)
    return dict(zip([*PATTERNS, *COUNTS, "end"], accumulate(sizes, initial=0), strict=True))


GROUPS = groups()
STARTS = table_starts()
# A group's number fits in 16 bits, so a 64-bit word holds four, and one addition serves them all.
WORDS = (len(GROUPS) + 3) // 4


def group_starts() -> list[int]:
    return [STARTS[pattern] for pattern, _ in GROUPS]


def row_codes() -> list[int]:
    """For each row, and each of the 256 sets of discs on it, return what it adds to each group."""
    by_square = [0] * 64
    for group, (_, squares) in enumerate(GROUPS):
        for digit, square in enumerate(squares):
            by_square[square] += 3**digit << 16 * group
    words = []
    for row in range(8):
        codes = [0]
        for square in range(8 * row, 8 * row + 8):
            codes += [code + by_square[square] for code in codes]
        words += [code >> 64 * word & EVERY_SQUARE for code in codes for word in range(WORDS)]
    return words


def pack(weights: bytes) -> bytes:
    """Return the file for these weights: entry after entry, each with a byte for every phase."""
    return HEADER + zlib.compress(weights, 9)


def unpack(content: bytes) -> bytes:
    if not content.startswith(HEADER):
        raise InputError(f"{FILE} is not version 1 of the Othello weights")
    try:
        return zlib.decompress(content[len(HEADER) :])
    except zlib.error:
        raise InputError(f"{FILE} is damaged: restore it with git, or run make weights") from None


@cache
def shipped_weights() -> bytes:
    return unpack(datafiles.read(FILE))
