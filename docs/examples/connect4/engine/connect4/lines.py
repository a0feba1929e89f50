"""Judge a Connect Four position by the lines that each side could still complete."""

from engine import bits
from engine.connect4.board import LINES
from engine.connect4.game import ConnectFour
from engine.evaluation import Evaluation
from engine.game import Game

# What an open line is worth, by the number of discs in it.
WORTH = (0, 1, 10, 50, 1000)


def open_lines(own: int, theirs: int) -> int:
    """Add up the WORTH of each of the LINES that has none of `theirs`, by its discs of `own`."""
    total = 0
    for line in LINES:
        if not line & theirs:
            total += WORTH[bits.count(line & own)]
    return total


class OpenLines(Evaluation):
    name = "lines"

    def score(self, game: Game) -> int:
        assert isinstance(game, ConnectFour)
        return open_lines(game.own, game.theirs) - open_lines(game.theirs, game.own)
