"""What a game says about how it is solved, and at what cost."""

import math
from typing import Any

from engine.search.clock import Clock
from engine.solve import exact
from engine.solve.endings import Ending
from engine.solve.proof import Prover


class Solver:
    """A subclass with a `name` lives in its game's folder. A game that has none gets this one."""

    name = ""
    # Whether it looks only so many plies ahead, for a forced win, rather than to the end.
    has_horizon = False
    # The nodes of a solve with no square left, and how many times as many each square makes it.
    growth = (math.inf, 1.0)
    # How many nodes it visits in the time that the search visits one.
    speed = 0.0

    def squares_left(self, game: Any) -> int:
        """Return how many squares are still to be played for."""
        return 0

    def expected_nodes(self, game: Any) -> float:
        """Return the nodes of a typical solve: it is often out by a factor of five either way."""
        start, factor = self.growth
        return start * factor ** self.squares_left(game)

    def prover(self, game: Any, clock: Clock, table_bytes: int, guess: int) -> Prover:
        """Return what solves this position. `guess` is its likely margin."""
        return Ending(
            game, clock, lambda at, target: exact.final_margin(at, target - 1, target, clock)
        )
