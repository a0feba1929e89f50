"""Judge an Othello position by counting the discs."""

from engine import bits
from engine.evaluation import Evaluation
from engine.game import Game
from engine.othello.game import Othello


def disc_lead(game: Othello) -> int:
    """Return how many more discs the mover has than the opponent."""
    return bits.count(game.own) - bits.count(game.theirs)


class Discs(Evaluation):
    name = "discs"
    rank = 0

    def score(self, game: Game) -> int:
        assert isinstance(game, Othello)
        return disc_lead(game)
