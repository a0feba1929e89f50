"""Which squares a piece attacks, from tables that are filled once at import."""

from engine import bits
from engine.chess import pieces
from engine.squares import EVERY_SQUARE

KNIGHT_KIND, BISHOP_KIND, ROOK_KIND = pieces.KNIGHT, pieces.BISHOP, pieces.ROOK
# Steps as (files, ranks). The four directions all lead towards higher squares.
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))
KING_STEPS = (*DIRECTIONS, (-1, 0), (0, -1), (-1, -1), (1, -1))
KNIGHT_STEPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
PAWN_STEPS = (((-1, 1), (1, 1)), ((-1, -1), (1, -1)))


def walk(square: int, files: int, ranks: int, limit: int = 7) -> int:
    """Return the squares reached by taking a step up to `limit` times, on an empty board."""
    reached = 0
    for distance in range(1, limit + 1):
        file, rank = square % 8 + files * distance, square // 8 + ranks * distance
        if 0 <= file < 8 and 0 <= rank < 8:
            reached |= bits.only(rank * 8 + file)
    return reached


def leaps(steps: tuple[tuple[int, int], ...]) -> list[int]:
    """Return, for each square, where one of `steps` can lead."""
    return [sum([walk(square, *step, 1) for step in steps]) for square in range(64)]


def rays(sign: int) -> list[list[int]]:
    """Return, for each square, what lies in each of the DIRECTIONS, or in their opposites."""
    return [
        [walk(square, sign * files, sign * ranks) for files, ranks in DIRECTIONS]
        for square in range(64)
    ]


def reach(one: int, other: int) -> list[int]:
    """Return, for each square, all that lies on its lines in two of the DIRECTIONS."""
    return [
        up[one] | up[other] | down[one] | down[other]
        for up, down in zip(rays(1), rays(-1), strict=True)
    ]


KNIGHT = leaps(KNIGHT_STEPS)
KING = leaps(KING_STEPS)
PAWN = [leaps(PAWN_STEPS[0]), leaps(PAWN_STEPS[1])]
ABOVE = rays(1)
BELOW = rays(-1)
# What a rook and a bishop would attack on an empty board.
STRAIGHT = reach(0, 1)
DIAGONAL = reach(2, 3)


def slide(square: int, direction: int, occupied: int) -> int:
    """Return the squares along one line, both ways, up to and including the first piece."""
    above, below = ABOVE[square][direction], BELOW[square][direction]
    blockers_above = above & occupied
    blocker_below = bits.only(bits.highest(below & occupied | 1))
    # The subtraction borrows upwards from the nearest blocker below to the nearest one above,
    # so the bits that it changes are exactly the stretch between the two.
    return (above | below) & (blockers_above ^ (blockers_above - blocker_below))


def rook(square: int, occupied: int) -> int:
    return slide(square, 0, occupied) | slide(square, 1, occupied)


def bishop(square: int, occupied: int) -> int:
    return slide(square, 2, occupied) | slide(square, 3, occupied)


def of_piece(kind: int, square: int, occupied: int) -> int:
    """Return the squares that a knight, bishop, rook or queen attacks."""
    if kind == KNIGHT_KIND:
        return KNIGHT[square]
    diagonal = bishop(square, occupied) if kind != ROOK_KIND else 0
    straight = rook(square, occupied) if kind != BISHOP_KIND else 0
    return diagonal | straight


def line(square: int, other: int) -> int:
    """Return the whole rank, file or diagonal through two squares: none if there is none."""
    for direction in range(4):
        squares = ABOVE[square][direction] | BELOW[square][direction]
        if squares & bits.only(other):
            return squares | bits.only(square)
    return 0


def between(square: int, other: int) -> int:
    """Return the squares strictly between two squares on a line."""
    stretch = (EVERY_SQUARE << square) ^ (EVERY_SQUARE << other)
    return line(square, other) & stretch & ~bits.only(min(square, other))
