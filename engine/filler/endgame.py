"""Solves Filler endings, by playing on only until no cell is contested."""

from engine import bits
from engine.filler import grid
from engine.filler.board import IDLE_LIMIT
from engine.filler.game import Filler
from engine.filler.learned import Learned
from engine.scores import INFINITY
from engine.search.clock import Clock
from engine.solve.bounds import Bounds

COLOURS = 6
# Nobody may keep a colour, so one that you need is denied you for one turn at most. You wait for
# three idle moves at worst, and while the game has that long to go, what you enclose is yours.
SAFE_IDLE = IDLE_LIMIT - 4
TRIED = -2 * INFINITY


class FillerSolver:
    def __init__(self, clock: Clock, table_bytes: int) -> None:
        self.clock = clock
        self.table = Bounds(table_bytes)
        self.evaluation = Learned()
        # A row of six for each ply that a game can have.
        self.priorities = [0] * 3246

    def bound(self, game: Filler, target: int) -> int:
        """Return `target` or more for "at least this margin", and less for "at most this"."""
        self.clock.tick()
        if game.is_over():
            return game.margin()
        ours, theirs = 0, 0
        if game.idle <= SAFE_IDLE:
            ours, theirs = grid.enclosed(game.theirs, game.free), grid.enclosed(game.own, game.free)
        lead = bits.count(game.own | ours) - bits.count(game.theirs | theirs)
        contested = bits.count(game.free ^ ours ^ theirs)
        if lead - contested >= target:
            return lead - contested
        if lead + contested < target:
            return lead + contested
        self.table.look_up(game.key(), 0)
        if self.table.lower >= target:
            return self.table.lower
        if self.table.upper < target:
            return self.table.upper

        self.rate_moves(game, self.table.move)
        best, colour = -INFINITY, 0
        for _ in range(COLOURS - 2):
            colour = self.most_urgent(game.ply)
            game.play(colour)
            best = max(best, -self.bound(game, 1 - target))
            game.undo()
            if best >= target:
                break
        self.table.note(game.key(), 0, best, target, colour, contested)
        return best

    def rate_moves(self, game: Filler, remembered: int) -> None:
        """Fill in this ply's priorities. An idle move only makes the proof longer."""
        for colour in range(COLOURS):
            priority = INFINITY if colour == remembered else TRIED
            if colour != remembered and game.allows(colour):
                game.play(colour)
                priority = -self.evaluation.score(game) - (100 if game.idle else 0)
                game.undo()
            self.priorities[COLOURS * game.ply + colour] = priority

    def most_urgent(self, ply: int) -> int:
        row, best = COLOURS * ply, 0
        for colour in range(1, COLOURS):
            if self.priorities[row + colour] > self.priorities[row + best]:
                best = colour
        self.priorities[row + best] = TRIED
        return best
