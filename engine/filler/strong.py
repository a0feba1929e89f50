"""Judge a Filler position by who would get to each cell first."""

from engine import bits
from engine.evaluation import Evaluation
from engine.filler import grid
from engine.filler.game import Filler
from engine.game import Game

# In hundredths of a cell. A cell in hand is worth a little more than one that is only nearer.
OWNED, NEARER = 100, 80


def race(own: int, theirs: int, free: int) -> int:
    """Return how many more free cells are nearer to `own` than to `theirs`.

    Both spread one step at a time, whatever the colours. A dead heat counts for neither.
    """
    lead = 0
    while own | theirs:
        own, theirs = grid.neighbours(own) & free, grid.neighbours(theirs) & free
        free &= ~(own | theirs)
        lead += bits.count(own) - bits.count(theirs)
    return lead


class Strong(Evaluation):
    name = "strong"
    rank = 1

    def score(self, game: Game) -> int:
        assert isinstance(game, Filler)
        return self.judge(game)

    def judge(self, game: Filler) -> int:
        lead = bits.count(game.own) - bits.count(game.theirs)
        return OWNED * lead + NEARER * race(game.own, game.theirs, game.free)
