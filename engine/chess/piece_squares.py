"""What each piece is worth on each square, in the middlegame and in the endgame.

A square's weight is the piece's price, plus a bonus for its file and a bonus for its rank.
Files run from a to h, and ranks from the piece's own side of the board.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    price: int
    files: tuple[int, ...]
    ranks: tuple[int, ...]


PIECE_NAMES = ("Pawn", "Knight", "Bishop", "Rook", "Queen", "King")

# Bring the pieces out and towards the centre, and keep the king in a corner.
MIDDLEGAME = (
    Weights(85, (-10, -2, 0, 6, 6, 2, 0, -10), (0, 0, 0, 3, 8, 22, 50, 0)),
    Weights(330, (-30, -8, 2, 10, 10, 4, -6, -30), (-22, -8, 6, 14, 22, 26, 8, -35)),
    Weights(340, (-10, 4, 2, 4, 4, 2, 4, -10), (-14, 4, 8, 8, 8, 10, -2, -14)),
    Weights(470, (-6, -4, 2, 8, 8, 4, -4, -6), (0, -8, -6, -4, 2, 8, 22, 14)),
    Weights(980, (-8, -3, 0, 2, 2, 0, -3, -6), (0, 4, 2, 0, 0, 2, 0, 0)),
    Weights(0, (16, 32, 12, -22, -6, -12, 32, 18), (0, -18, -48, -70, -85, -95, -95, -95)),
)
# Push the pawns, and bring the king to the middle.
ENDGAME = (
    Weights(105, (2, 2, 0, -3, -3, 0, 2, 2), (0, 0, 0, 4, 14, 38, 75, 0)),
    Weights(305, (-24, -10, 2, 10, 10, 2, -10, -24), (-24, -10, 2, 12, 14, 4, -8, -24)),
    Weights(320, (-10, -4, 2, 6, 6, 2, -4, -10), (-10, -5, 2, 6, 6, 4, -2, -8)),
    Weights(540, (-2, 0, 0, 0, 0, 0, 0, -2), (-4, -4, -2, 2, 4, 6, 10, 8)),
    Weights(970, (-14, -4, 4, 10, 10, 4, -4, -14), (-22, -14, 0, 10, 14, 12, 10, 2)),
    Weights(0, (-30, -6, 8, 14, 14, 8, -6, -30), (-34, -10, 4, 14, 20, 22, 8, -20)),
)
# The one thing that files and ranks cannot say apart: d4, e4, d5 and e5 are where pawns belong.
CENTRE = (27, 28, 35, 36)
CENTRE_PAWN = 16


def spread(pieces: tuple[Weights, ...], centre_pawn: int = 0) -> list[list[int]]:
    """Return a table of 64 weights for each kind of piece, from a1 to h8, for White."""
    tables = [
        [piece.price + file + rank for rank in piece.ranks for file in piece.files]
        for piece in pieces
    ]
    for square in CENTRE:
        tables[0][square] += centre_pawn
    return tables


MIDDLEGAME_TABLES = spread(MIDDLEGAME, CENTRE_PAWN)
ENDGAME_TABLES = spread(ENDGAME)
