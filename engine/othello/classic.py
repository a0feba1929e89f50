"""The classic Othello evaluation: take corners, keep away from them, and stay small at first."""

from engine import bits
from engine.evaluation import Evaluation
from engine.game import Game
from engine.othello.board import C_SQUARES, CORNERS, X_SQUARES
from engine.othello.game import Othello

CORNER_WEIGHT = 500
C_WEIGHT = -30
X_WEIGHT = -100
HALF_THE_BOARD = 32


def square_score(discs: int) -> int:
    """Add up the weights of those `discs` that are in CORNERS, C_SQUARES or X_SQUARES."""
    return (
        CORNER_WEIGHT * bits.count(discs & CORNERS)
        + C_WEIGHT * bits.count(discs & C_SQUARES)
        + X_WEIGHT * bits.count(discs & X_SQUARES)
    )


def classic_score(own: int, theirs: int) -> int:
    """Return the mover's square score less the opponent's, and a point a disc for the lead.

    While more than HALF_THE_BOARD is empty, a lead in discs counts against the side that has it.
    """
    lead = bits.count(own) - bits.count(theirs)
    empty = 64 - bits.count(own | theirs)
    return square_score(own) - square_score(theirs) + (-lead if empty > HALF_THE_BOARD else lead)


class Classic(Evaluation):
    name = "classic"
    rank = 1

    def score(self, game: Game) -> int:
        assert isinstance(game, Othello)
        return self.judge(game)

    def judge(self, game: Othello) -> int:
        return classic_score(game.own, game.theirs)

    def square_weights(self) -> list[int]:
        """Return what a disc is worth on each square, from a1 to h8."""
        return [square_score(bits.only(square)) for square in range(64)]
