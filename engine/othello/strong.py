"""A strong Othello evaluation: mobility, frontier, stability, corners and parity, by phase."""

from math import isqrt

from engine import bits
from engine.evaluation import Evaluation
from engine.game import Game
from engine.othello import bitboards, stability
from engine.othello.board import C_SQUARES, CORNERS, X_SQUARES
from engine.othello.game import Othello
from engine.othello.weights import WEIGHTS, blend
from engine.squares import A_FILE, EVERY_SQUARE, H_FILE

EDGES = 0xFF81_8181_8181_81FF
CENTRE = 0x0000_3C3C_3C3C_0000  # c3 to f6.
FEATURES = len(WEIGHTS)
LIMIT = 20_000  # Keeps even a freak position well clear of the scores of finished games.


def weights_by_empty_squares() -> list[int]:
    return [blend(row, empty) for empty in range(65) for row in WEIGHTS.values()]


def square_roots() -> list[int]:
    return [isqrt(100 * count) for count in range(65)]


BLENDED = weights_by_empty_squares()
# A second move to choose from matters far more than a twelfth, so moves count by their root.
ROOTS = square_roots()


def neighbours(squares: int) -> int:
    """Return every square that touches one of `squares`, by a side or by a corner."""
    beside = (squares & ~H_FILE) << 1 | (squares & ~A_FILE) >> 1
    wide = squares | beside
    return (beside | wide << 8 | wide >> 8) & EVERY_SQUARE


def frontier(own: int, theirs: int) -> int:
    """Return the set of discs, of either colour, that touch an empty square."""
    occupied = own | theirs
    return occupied & neighbours(~occupied & EVERY_SQUARE)


def lead(own: int, theirs: int, squares: int) -> int:
    """Return how many more of `squares` are in `own` than in `theirs`."""
    return bits.count(own & squares) - bits.count(theirs & squares)


def mobility(moves: int, replies: int) -> int:
    return ROOTS[bits.count(moves)] - ROOTS[bits.count(replies)]


def lone(discs: int) -> int:
    """Return the C squares among `discs` that have no neighbour of their colour on their edge."""
    in_rows = discs & ~(A_FILE | H_FILE) & ~(discs << 1 | discs >> 1)
    in_columns = discs & (A_FILE | H_FILE) & ~(discs << 8 | discs >> 8)
    return (in_rows | in_columns) & C_SQUARES


class Strong(Evaluation):
    """Estimates the final margin, in hundredths of a disc, as a weighted sum of features."""

    name = "strong"
    rank = 2

    def __init__(self) -> None:
        self.features = [0 for _ in range(FEATURES)]

    def measure(self, game: Othello) -> int:
        """Fill in `features`, in the order of WEIGHTS. Return the number of empty squares."""
        own, theirs, moves = game.own, game.theirs, game.playable
        replies = bitboards.placements(theirs, own)
        empty = ~(own | theirs) & EVERY_SQUARE
        risky = neighbours(CORNERS & empty)  # Once a corner is taken, it cannot be given away.
        self.features[0] = mobility(moves, replies)
        self.features[1] = mobility(moves & ~risky, replies & ~risky)
        self.features[2] = lead(own, theirs, frontier(own, theirs))
        self.features[3] = lead(neighbours(theirs), neighbours(own), empty)
        self.features[4] = lead(own, theirs, stability.stable_discs(own, theirs))
        self.features[5] = lead(own, theirs, CORNERS)
        self.features[6] = bits.count(moves & CORNERS)
        self.features[7] = bits.count(replies & CORNERS)
        self.features[8] = lead(own, theirs, risky & X_SQUARES)
        self.features[9] = lead(own, theirs, risky & C_SQUARES)
        self.features[10] = lead(lone(own), lone(theirs), risky)
        self.features[11] = lead(own, theirs, EDGES)
        self.features[12] = lead(own, theirs, CENTRE)
        self.features[13] = lead(own, theirs, EVERY_SQUARE)
        self.features[14] = 1 if bits.count(empty) & 1 else -1  # Who is due the last move.
        self.features[15] = 1
        return bits.count(empty)

    def score(self, game: Game) -> int:
        assert isinstance(game, Othello)
        row, total = FEATURES * self.measure(game), 0
        for feature in range(FEATURES):
            total += BLENDED[row + feature] * self.features[feature]
        return max(-LIMIT, min(total, LIMIT))
