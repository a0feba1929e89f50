"""The Othello board's landmarks, and its positions and moves as text."""

from engine import bits
from engine.errors import PositionError, quote
from engine.squares import NAMES, NUMBERS

# A move is the number of a square, or this.
PASS = 64
MOVE_NAMES = [*NAMES, "pass"]
START = "---------------------------OX------XO--------------------------- X"
MARKS = ("X", "O")  # Black's, then White's.


def squares(names: str) -> int:
    """Return the set of the squares named, as in `squares("a1 h8")`."""
    return sum({bits.only(NUMBERS[name]) for name in names.split()})


CORNERS = squares("a1 h1 a8 h8")
# Players' names for the squares next to a corner: C along an edge, X along the diagonal.
C_SQUARES = squares("b1 g1 a2 h2 a7 h7 b8 g8")
X_SQUARES = squares("b2 g2 b7 g7")


def read(text: str) -> tuple[int, int, int]:
    """Return the black discs, the white discs and the turn, or say what is wrong with the text."""
    fields = text.split()
    if len(fields) != 2:
        raise PositionError(
            f"an Othello position is 64 squares, a space, and X or O to move, not {quote(text)}"
        )
    cells, mover = fields
    if len(cells) != 64:
        raise PositionError(f"an Othello board has 64 squares, not {len(cells)}")
    discs = {"X": 0, "O": 0, "-": 0}
    for square, cell in enumerate(cells):
        if cell.upper() not in discs:
            raise PositionError(
                f"{NAMES[square]} must be X (black), O (white) or - (empty), not {quote(cell)}"
            )
        discs[cell.upper()] |= bits.only(square)
    if mover.upper() not in MARKS:
        raise PositionError(f"the side to move must be X (black) or O (white), not {quote(mover)}")
    return discs["X"], discs["O"], MARKS.index(mover.upper())


def write(black: int, white: int, turn: int) -> str:
    cells = ("X" if black >> n & 1 else "O" if white >> n & 1 else "-" for n in range(64))
    return f"{''.join(cells)} {MARKS[turn]}"
