"""The two sides and the six kinds of piece."""

WHITE, BLACK = 0, 1
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, EMPTY = range(7)

SIDE_NAMES = ("White", "Black")
LETTERS = "pnbrqk"
# In hundredths of a pawn. A king has no price, because it is never traded.
VALUES = (100, 300, 300, 500, 900, 0, 0)
