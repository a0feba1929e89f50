"""Connect Four's cells as bits, and its positions as text."""

import re

from engine.errors import PositionError, quote

COLUMNS, ROWS = 7, 6
# Each column has a spare bit on top, so that no line can run on into the next column.
STRIDE = ROWS + 1
START = "/".join(["." * COLUMNS] * ROWS) + " R"
# The bit of each cell, in the order of the text: row by row from the top left.
CELLS = [1 << column * STRIDE + row for row in reversed(range(ROWS)) for column in range(COLUMNS)]
EVERY_CELL = sum(CELLS)
# From a cell to the next one up, across, and along each diagonal.
STEPS = (1, STRIDE, STRIDE - 1, STRIDE + 1)
RUNS = [
    cell | cell << step | cell << 2 * step | cell << 3 * step for cell in CELLS for step in STEPS
]
LINES = [run for run in RUNS if run & EVERY_CELL == run]


def read(text: str) -> tuple[int, int, int]:
    """Return Red's discs, Yellow's discs and the side to move."""
    found = re.fullmatch(r"((?:[RY.]{7}/){5}[RY.]{7})\s+([RY])", text.strip().upper())
    if not found:
        raise PositionError(f"{quote(text)} is not six rows of R, Y and dots, then R or Y")
    marks, turn = found[1].replace("/", ""), "RY".index(found[2])
    if any(above != "." == below for above, below in zip(marks, marks[COLUMNS:], strict=False)):
        raise PositionError("a disc has an empty cell below it")
    if marks.count("R") - marks.count("Y") != turn:
        raise PositionError("Red starts and the sides take turns, so these discs do not add up")
    pairs = list(zip(CELLS, marks, strict=True))
    red, yellow = (sum(cell for cell, mark in pairs if mark == side) for side in "RY")
    return red, yellow, turn


def write(red: int, yellow: int, turn: int) -> str:
    marks = "".join("R" if red & cell else "Y" if yellow & cell else "." for cell in CELLS)
    rows = [marks[row * COLUMNS : (row + 1) * COLUMNS] for row in range(ROWS)]
    return f"{'/'.join(rows)} {'RY'[turn]}"


def cells_in_a_four(discs: int) -> list[int]:
    """Return the cells of every line that `discs` fill, by their places in CELLS."""
    fours = [line for line in LINES if discs & line == line]
    return [place for place, cell in enumerate(CELLS) if any(cell & line for line in fours)]
