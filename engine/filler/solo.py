"""Plans a run of colours for the mover, as if the opponent never moved."""

from engine import bits
from engine.filler import grid
from engine.filler.game import Filler

COLOURS = 6


class Solo:
    """The opponent stands still: they keep their cells, and their colour stays forbidden."""

    def __init__(self, game: Filler) -> None:
        self.game = game
        self.nodes = 0

    def worth(self, own: int) -> int:
        """Count the territory `own`, and the cells left free that the opponent cannot reach."""
        return bits.count(own | grid.enclosed(self.game.theirs, self.game.free & ~own))

    def gain(self, own: int, colour: int) -> int:
        """Return what the territory `own` would absorb with a colour: nothing, if forbidden."""
        if colour == self.game.their_colour:
            return 0
        return grid.neighbours(own) & self.game.free_cells(colour) & ~own

    def best(self, own: int, depth: int) -> int:
        """Return the most that the territory `own` can be worth after `depth` more colours.

        Try each of the COLOURS that has a `gain`. A plan ends when its depth is used up or no
        colour gains anything, and then `worth` scores it. Add one to `self.nodes` for each call.
        """
        self.nodes += 1
        most = 0
        if depth > 0:
            for colour in range(COLOURS):
                gained = self.gain(own, colour)
                if gained:
                    most = max(most, self.best(own | gained, depth - 1))
        return most or self.worth(own)
