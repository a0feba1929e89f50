"""The shape of the chess network, and the file of its weights."""

import struct
import zlib
from collections.abc import Sequence
from functools import cache

from engine import datafiles
from engine.errors import InputError

FILE = "chess-network.bin"
HEADER = b"Ply by Ply chess network, version 1\n"

INPUTS = 2 * 6 * 64  # A viewer's own pieces and then the other side's, by kind and by square.
UNITS = 128
STAGES = 4  # The last layer has other weights for every eight pieces on the board.
# Weights are whole numbers. These stand for 1.0, in the first layer and in the last.
FIRST_ONE, LAST_ONE = 255, 64
# No weight is larger than these, so a sum fits in 16 bits and the output in 32.
FIRST_LIMIT, LAST_LIMIT = 511, 127
POINTS = 400  # What an output of 1.0 is worth, in hundredths of a pawn.

FIRST_COUNT, LAST_COUNT = (INPUTS + 1) * UNITS, 2 * STAGES * UNITS
LAYOUT = struct.Struct(f"<{FIRST_COUNT + LAST_COUNT + STAGES}h")


class Weights:
    """A row of UNITS numbers for each input, one for the bias, and two for each stage."""

    def __init__(self, numbers: Sequence[int]) -> None:
        rows = [list(numbers[at : at + UNITS]) for at in range(0, len(numbers) - STAGES, UNITS)]
        self.first = rows[:INPUTS]
        self.bias = rows[INPUTS]
        self.last = rows[INPUTS + 1 :]  # For the mover's view, and then for the opponent's.
        self.points = list(numbers[FIRST_COUNT + LAST_COUNT :])  # Each stage adds its own.


def pack(numbers: Sequence[int]) -> bytes:
    return HEADER + zlib.compress(LAYOUT.pack(*numbers), 9)


def unpack(content: bytes) -> Weights:
    if not content.startswith(HEADER):
        raise InputError(f"{FILE} is not version 1 of the chess network")
    try:
        numbers = LAYOUT.unpack(zlib.decompress(content[len(HEADER) :]))
    except (zlib.error, struct.error):
        raise InputError(f"{FILE} is damaged: restore it with git, or train it again") from None
    first, last = numbers[:FIRST_COUNT], numbers[FIRST_COUNT : FIRST_COUNT + LAST_COUNT]
    if max(map(abs, first)) > FIRST_LIMIT or max(map(abs, last)) > LAST_LIMIT:
        raise InputError(f"{FILE} has a weight so large that a sum could overflow")
    return Weights(numbers)


@cache
def shipped() -> Weights:
    return unpack(datafiles.read(FILE))
