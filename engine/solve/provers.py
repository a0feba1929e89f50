"""Picks the way to solve a game, and says roughly what that will cost."""

import math
from typing import Any

from engine import bits
from engine.filler import grid
from engine.player import Choice
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.solve import exact
from engine.solve.endings import Ending
from engine.solve.proof import Prover

# Nodes with no square left, and how many times as many each further square makes it.
GROWTH = {"othello": (0.25, 2.4), "filler": (25.0, 1.22)}
SMALLEST_TABLE = 2**18
TABLE_BYTES_A_NODE = 16


def squares_left(game: Any) -> int:
    """Return how many Othello squares are empty, or how many Filler cells are contested."""
    if game.name == "othello":
        return 64 - bits.count(game.own | game.theirs)
    return bits.count(grid.reachable(game.own, game.free) & grid.reachable(game.theirs, game.free))


def expected_nodes(game: Any) -> float:
    """Return the nodes of a typical solve: it is often out by a factor of five either way."""
    if game.name not in GROWTH:
        return math.inf
    start, factor = GROWTH[game.name]
    return start * factor ** squares_left(game)


def likely_margin(searched: Choice) -> int:
    """The learned evaluations count in hundredths of the final margin."""
    result = proven_result(searched.score or 0)
    return result[0] if result else round((searched.score or 0) / 100)


def new_prover(game: Any, clock: Clock, guess: int = 0) -> Prover:
    """Return a prover that keeps to the clock from its first node, and to its `hash_mb`."""
    clock.arm()
    nodes = min(expected_nodes(game), clock.settings.nodes or math.inf)
    size = int(min(SMALLEST_TABLE + TABLE_BYTES_A_NODE * nodes, clock.settings.hash_mb * 2**20))
    # Each is imported only when it is needed, since loading a game takes time.
    if game.name == "chess":
        from engine.solve.mates import Mates

        return Mates(game, clock, size)
    if game.name == "othello":
        from engine.solve.othello import OthelloSolver

        return Ending(game, clock, OthelloSolver(clock, size).bound, guess)
    if game.name == "filler":
        from engine.solve.filler import FillerSolver

        return Ending(game, clock, FillerSolver(clock, size).bound, guess)
    return Ending(game, clock, lambda at, target: exact.final_margin(at, target - 1, target, clock))
