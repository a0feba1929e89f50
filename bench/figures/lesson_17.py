"""What it costs to solve an ending, in nodes."""

from bench.figures import ledger
from engine import catalog
from engine.game import Game
from engine.match import random_opening
from engine.player import Settings
from engine.scores import INFINITY
from engine.search.clock import Clock
from engine.solve import exact
from engine.solve.provers import likely_margin, new_prover, squares_left

POSITIONS = 8
PLAIN_UP_TO = 10


def ending(game_name: str, left: int, number: int, seed: int = 17) -> Game:
    """Return where a game between shallow searches stands, with so many squares left."""
    game = random_opening(game_name, seed, number).new_game()
    guide = catalog.new_player(game_name, "alphabeta", Settings(depth=2))
    while squares_left(game) > left and not game.is_over():
        game.play(guide.move(game).move)
    return ending(game_name, left, number + 1000, seed) if game.is_over() else game


def plain_nodes(game: Game) -> int:
    clock = Clock(Settings())
    exact.final_margin(game, -INFINITY, INFINITY, clock)
    return clock.nodes


def solver_nodes(game: Game) -> int:
    searched = catalog.new_player(game.name, "learned", Settings(depth=4, hash_mb=1)).move(game)
    clock = Clock(Settings())
    moves = sorted(game.legal_moves(), key=lambda move: move != searched.move)
    new_prover(game, clock, likely_margin(searched)).best(moves)
    return clock.nodes


def row(game_name: str, left: int) -> dict[str, object]:
    ledger.note(game_name, "solver")  # Its provers are called directly here.
    games = [ending(game_name, left, number) for number in range(POSITIONS)]
    given = {"The given solver": sum(map(solver_nodes, games)) // POSITIONS}
    if game_name == "filler":
        return {"Contested cells": left, **given}
    plain = f"{sum(map(plain_nodes, games)) // POSITIONS:,}" if left <= PLAIN_UP_TO else "not run"
    return {"Empty squares": left, "Your search": plain, **given}


def measure() -> dict[str, object]:
    return {
        "othello": [row("othello", left) for left in (6, 8, 10, 14, 18)],
        "filler": [row("filler", left) for left in (20, 30, 40, 54)],
    }
