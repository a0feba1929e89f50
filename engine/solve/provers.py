"""Finds a game's solver, and sets it to work on a position."""

import math

from engine import catalog
from engine.game import Game
from engine.player import Choice
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.solve.proof import Prover
from engine.solve.solver import Solver

SMALLEST_TABLE = 2**18
TABLE_BYTES_A_NODE = 16


def solver_for(game: Game) -> Solver:
    kind: type[Solver] = next(iter(catalog.declared(game.name, Solver)), Solver)
    return kind()


def squares_left(game: Game) -> int:
    return solver_for(game).squares_left(game)


def expected_nodes(game: Game) -> float:
    return solver_for(game).expected_nodes(game)


def likely_margin(searched: Choice) -> int:
    """The learned evaluations count in hundredths of the final margin."""
    result = proven_result(searched.score or 0)
    return result[0] if result else round((searched.score or 0) / 100)


def new_prover(game: Game, clock: Clock, guess: int = 0) -> Prover:
    """Return a prover that keeps to the clock from its first node, and to its `hash_mb`."""
    clock.arm()
    nodes = min(expected_nodes(game), clock.settings.nodes or math.inf)
    size = int(min(SMALLEST_TABLE + TABLE_BYTES_A_NODE * nodes, clock.settings.hash_mb * 2**20))
    return solver_for(game).prover(game, clock, size, guess)
