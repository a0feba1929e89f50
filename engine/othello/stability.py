"""Finds stable discs: those that no play, however bad, can ever flip."""

from engine.othello import bitboards
from engine.squares import A_FILE, EVERY_SQUARE

FIRST_ROW = 0xFF
INTERIOR = 0x007E_7E7E_7E7E_7E00  # Every square that is not on an edge.
# Multiplying adds up shifted copies of a set. These shifts turn the a file into a row, and back.
COLUMN_TO_ROW = 0x0102_0408_1020_4080
ROW_TO_COLUMN = 0x0000_0408_1020_4080
UNKNOWN = -1


def blank_table() -> list[int]:
    return [UNKNOWN for _ in range(256 * 256)]


# The answers of `stable_on_edge`, each worked out when it is first needed.
EDGE_TABLE = blank_table()


def stable_on_edge(own: int, theirs: int) -> int:
    """Return the stable discs of one edge, which is given as two sets in the first row.

    Only a move on an edge can flip a disc of that edge. So let either side play on any of its
    empty squares, in every order, and see which discs always keep their colour.
    """
    index = (own & FIRST_ROW) << 8 | theirs & FIRST_ROW
    if EDGE_TABLE[index] == UNKNOWN:
        EDGE_TABLE[index] = (own | theirs) & survivors(own, theirs) & survivors(theirs, own)
    return EDGE_TABLE[index]


def survivors(mover: int, other: int) -> int:
    """Return the squares of an edge that are safe from each move of `mover`, and all after it."""
    safe = FIRST_ROW
    for square in range(8):
        disc = 1 << square
        if not (mover | other) & disc:
            flipped = bitboards.flips(mover, other, square)
            safe &= ~flipped & stable_on_edge(mover | flipped | disc, other ^ flipped)
    return safe


def as_row(discs: int) -> int:
    return ((discs & A_FILE) * COLUMN_TO_ROW & EVERY_SQUARE) >> 56


def stable_on_a_file(own: int, theirs: int) -> int:
    """Return the stable discs from a2 to a7. The corners are left to the rows."""
    row = stable_on_edge(as_row(own), as_row(theirs))
    return (row & 0x7E) * ROW_TO_COLUMN & A_FILE & INTERIOR >> 1


def in_full_lines(occupied: int, step: int) -> int:
    """Return the interior discs whose line, in the direction of `step`, has no empty square."""
    empty, inside = ~occupied & EVERY_SQUARE, occupied & INTERIOR
    exposed = bitboards.run_up(empty, inside, step) | bitboards.run_down(empty, inside, step)
    return inside & ~exposed


def spread_inwards(stable: int, own: int, theirs: int) -> int:
    """Grow the stable discs by those that are safe along all four lines.

    A disc is safe along a line that is full, or on which it touches a stable disc of its colour.
    """
    occupied = own | theirs
    rows, columns = in_full_lines(occupied, 1), in_full_lines(occupied, 8)
    rising, falling = in_full_lines(occupied, 7), in_full_lines(occupied, 9)
    sides = (own, theirs)
    for discs in sides:
        # With nothing on an edge to lean on, a stable disc is too rare to be worth looking for.
        safe = stable & discs
        while safe:
            firm = stable & discs
            safe = discs & INTERIOR & ~firm
            safe &= rows | firm << 1 | firm >> 1
            safe &= columns | firm << 8 | firm >> 8
            safe &= rising | firm << 7 | firm >> 7
            safe &= falling | firm << 9 | firm >> 9
            stable |= safe
    return stable


def stable_discs(own: int, theirs: int) -> int:
    """Return stable discs of both colours: all that an edge can prove, and most of the others."""
    if not (own | theirs) & ~INTERIOR:
        return 0
    edges = stable_on_edge(own & FIRST_ROW, theirs & FIRST_ROW)
    last_row = stable_on_edge(own >> 56, theirs >> 56)
    edges |= last_row << 56
    edges |= stable_on_a_file(own, theirs) | stable_on_a_file(own >> 7, theirs >> 7) << 7
    return spread_inwards(edges, own, theirs) if edges else 0
