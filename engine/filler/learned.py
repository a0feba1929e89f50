"""Judge a Filler position by eight features, with weights that were fitted to self-play."""

from functools import cache

from engine import bits
from engine.evaluation import Evaluation
from engine.filler import grid, weights
from engine.filler.game import Filler
from engine.game import Game

FEATURE_NAMES = weights.FEATURE_NAMES
FEATURES, COLOURS, MOST_CONTESTED = len(FEATURE_NAMES), 6, max(weights.STAGES)


def best_grab(game: Filler, touched: int, forbidden: int) -> int:
    """Return the most of the cells `touched` that share a colour, other than a forbidden one."""
    most = 0
    for colour in range(COLOURS):
        if colour != forbidden:
            most = max(most, bits.count(touched & game.free_cells(colour)))
    return most


class Features:
    """Measures one position after another, into the same list of `values`."""

    def __init__(self) -> None:
        self.values = [0 for _ in range(FEATURES)]

    def measure(self, game: Filler) -> int:
        """Fill in `values` in the order of FEATURE_NAMES. Return how many cells are contested."""
        ours, theirs = grid.enclosed(game.theirs, game.free), grid.enclosed(game.own, game.free)
        contested = game.free ^ ours ^ theirs
        self.values[0] = bits.count(game.own) - bits.count(game.theirs)
        self.values[1] = bits.count(ours) - bits.count(theirs)
        ours = grid.neighbours(game.own) & contested
        theirs = grid.neighbours(game.theirs) & contested
        self.race(ours, theirs, contested)
        self.values[3] = bits.count((ours | grid.neighbours(ours)) & contested) - bits.count(
            (theirs | grid.neighbours(theirs)) & contested
        )
        self.values[5] = best_grab(game, ours, game.their_colour)
        self.values[6] = best_grab(game, theirs, game.their_colour)
        self.values[7] = 1 if contested else 0
        return bits.count(contested)

    def race(self, ours: int, theirs: int, left: int) -> None:
        """Spread from the cells that each side touches, noting who is first to each of the rest."""
        lead, level = 0, 0
        while ours | theirs:
            lead += bits.count(ours) - bits.count(theirs)
            level += bits.count(ours & theirs)
            left &= ~(ours | theirs)
            ours, theirs = grid.neighbours(ours) & left, grid.neighbours(theirs) & left
        self.values[2], self.values[4] = lead, level


def features(game: Filler) -> list[int]:
    """Return a position's features for the mover, in the order of FEATURE_NAMES."""
    measured = Features()
    measured.measure(game)
    return list(measured.values)


def table_of(fitted: weights.Weights) -> list[int]:
    """Return the weights for 0 contested cells, then those for 1, and so on."""
    # With nothing contested there is nothing to learn: each side will get what it has enclosed.
    table = [100, 100] + [0] * (FEATURES - 2)
    for contested in range(1, MOST_CONTESTED + 1):
        table += weights.blend(fitted, contested)
    return table


@cache
def shipped_table() -> list[int]:
    return table_of(weights.shipped())


class Learned(Evaluation):
    """Estimates the final margin, in hundredths of a cell."""

    name = "learned"
    rank = 2

    def __init__(self, fitted: weights.Weights | None = None) -> None:
        table = shipped_table() if fitted is None else table_of(fitted)
        self.table = table  # Compiled, this copies it into a C array.
        self.features = Features()

    def score(self, game: Game) -> int:
        assert isinstance(game, Filler)
        row, total = FEATURES * self.features.measure(game), 0
        for feature in range(FEATURES):
            total += self.table[row + feature] * self.features.values[feature]
        return total
