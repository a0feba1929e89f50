"""A chess move packed into one integer: six bits for each square, three for a promotion.

Castling is the king's move of two squares. Compiled modules have the arithmetic of this one
written in line, where a call would cost more than the work: see moves.pxd.
"""

from engine.chess.pieces import LETTERS, WHITE
from engine.squares import A_FILE, EVERY_SQUARE, H_FILE, NAMES


def pack(origin: int, target: int, promotion: int) -> int:
    """Build a move. `promotion` is the kind that a pawn becomes, or 0."""
    return origin | target << 6 | promotion << 12


def origin(move: int) -> int:
    return move & 63


def target(move: int) -> int:
    return move >> 6 & 63


def promotion(move: int) -> int:
    return move >> 12


def forward(squares: int, side: int) -> int:
    """Move a set of squares one rank up the board, as `side` sees it."""
    return (squares << 8) & EVERY_SQUARE if side == WHITE else squares >> 8


def beside(squares: int) -> int:
    """Return the squares one file to the left and to the right of these."""
    return (squares & ~A_FILE) >> 1 | (squares & ~H_FILE) << 1


def text(move: int) -> str:
    """Return the move as its two squares, like e2e4 or e7e8q."""
    suffix = LETTERS[promotion(move)] if promotion(move) else ""
    return NAMES[origin(move)] + NAMES[target(move)] + suffix
