"""Filler boards as text: dealing one from a seed, and reading one back."""

import re

from engine.errors import PositionError, quote
from engine.rng import Generator

WIDTH, HEIGHT = 8, 7
# Cells are numbered as the text is read: 0 is top left, and 55 bottom right.
CELLS = WIDTH * HEIGHT
# Where each player starts: bottom left, and top right.
CORNERS = (CELLS - WIDTH, WIDTH - 1)
# A colour, and so a move, is an index into these.
LETTERS = "rygbpk"
COLOUR_NAMES = ("red", "yellow", "green", "blue", "purple", "black")
# The game ends after this many moves in a row that absorb nothing.
IDLE_LIMIT = 10


def deal(seed: int) -> str:
    """Return board number `seed`. No two neighbours match, nor do the two starting corners."""
    generator = Generator(seed)
    cells: list[int] = []
    for cell in range(CELLS):
        taken = {cells[other] for other in earlier_neighbours(cell)}
        if cell == CORNERS[0]:
            taken.add(cells[CORNERS[1]])
        cells.append(generator.choice([c for c in range(len(LETTERS)) if c not in taken]))
    return write(cells, 0, 0)


def earlier_neighbours(cell: int) -> list[int]:
    """Return the cells above a cell and to its left, where there are any."""
    return [cell - WIDTH] * (cell >= WIDTH) + [cell - 1] * (cell % WIDTH > 0)


def write(cells: list[int], turn: int, idle: int) -> str:
    letters = "".join(LETTERS[colour] for colour in cells)
    rows = "/".join(letters[start : start + WIDTH] for start in range(0, CELLS, WIDTH))
    return f"{rows} {turn + 1}" + (f" {idle}" if idle else "")


def read(text: str) -> tuple[list[int], int, int]:
    """Return each cell's colour, the side to move (0 or 1), and the count of idle moves.

    The rows may be in either case, and on lines of their own instead of joined by slashes.
    """
    words = re.split(r"\s*/\s*|\s+", text.strip().lower()) if text.strip() else []
    # What follows the last word that looks like a row is the mover, and perhaps the idle count.
    height = len(words)
    while height and not looks_like_a_row(words[height - 1], height):
        height -= 1
    cells, numbers = read_rows(words[:height]), words[height:]
    if not numbers:
        raise PositionError("the rows must be followed by a space and the mover, 1 or 2")
    mover, idle, *extra = numbers if len(numbers) > 1 else [*numbers, "0"]
    if mover not in ("1", "2"):
        raise PositionError(f"the mover must be 1 or 2, not {quote(mover)}")
    if idle not in map(str, range(IDLE_LIMIT + 1)):
        raise PositionError(
            f"the count of idle moves must be from 0 to {IDLE_LIMIT}, not {quote(idle)}"
        )
    if extra:
        raise PositionError(f"nothing may follow the count of idle moves: found {quote(extra[0])}")
    if cells[CORNERS[0]] == cells[CORNERS[1]]:
        colour = COLOUR_NAMES[cells[CORNERS[0]]]
        raise PositionError(f"both starting corners are {colour}: the players never share a colour")
    return cells, int(mover) - 1, int(idle)


def looks_like_a_row(word: str, number: int) -> bool:
    return len(word) == WIDTH or (number <= HEIGHT and len(word) > 1 and not word.isdecimal())


def read_rows(rows: list[str]) -> list[int]:
    if len(rows) != HEIGHT:
        raise PositionError(f"a Filler board has {HEIGHT} rows joined by /, not {len(rows)}")
    for number, row in enumerate(rows, start=1):
        for letter in row:
            if letter not in LETTERS:
                raise PositionError(
                    f"{quote(letter)} in row {number} is not a colour: use {' '.join(LETTERS)}"
                )
        if len(row) != WIDTH:
            raise PositionError(f"row {number} has {len(row)} cells, not {WIDTH}")
    return [LETTERS.index(letter) for row in rows for letter in row]


def check_free_cells(cells: list[int], free: int) -> None:
    """Refuse free neighbours that match: no deal has any, and no move recolours a free cell."""
    for cell in range(CELLS):
        for other in earlier_neighbours(cell):
            if free >> cell & 1 and cells[other] == cells[cell]:
                raise PositionError(
                    f"the free cells at {place(other)} and {place(cell)} are both"
                    f" {COLOUR_NAMES[cells[cell]]}: free neighbours never match"
                )


def place(cell: int) -> str:
    return f"row {cell // WIDTH + 1}, column {cell % WIDTH + 1}"


def members(cells: int) -> list[int]:
    """Return the numbers of the cells in a set."""
    return [cell for cell in range(CELLS) if cells >> cell & 1]


def marks(first: int, second: int) -> str:
    """Write two sets as one character a cell: 1 for the first, 2 for the second, else a dot."""
    return "".join(
        "1" if first >> cell & 1 else "2" if second >> cell & 1 else "." for cell in range(CELLS)
    )
