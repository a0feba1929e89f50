"""Reduces what a search does on a few fixed positions to a short signature.

This runs inside a checkpoint, as a program or as a module, so it imports no part of coursekit.
A search is written as a game and a player: "GAME PLAYER", or "GAME PLAYER:KEY=VALUE,KEY=VALUE".
"""

import hashlib
import json
import random
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

from engine import catalog
from engine.game import Game
from engine.player import Settings

# The positions lie at these shares of the way through each of two seeded random games.
STAGES = (0.04, 0.15, 0.5, 0.82, 0.98)
SEEDS = (1, 2)
LONGEST_GAME = 600
DEPTH = 3
NODES = 6000


@cache
def random_game(game_name: str, seed: int) -> tuple[str, ...]:
    game, moves = catalog.new_game(game_name, seed=seed), []
    # Of Python's random numbers, only `random()` is promised to be the same in every version.
    chance = random.Random(seed).random
    while not game.is_over() and game.ply < LONGEST_GAME:
        texts = {game.move_text(move): move for move in game.legal_moves()}
        moves.append(sorted(texts)[int(chance() * len(texts))])
        game.play(texts[moves[-1]])
    return tuple(moves)


@cache
def positions(game_name: str) -> list[Game]:
    games = {seed: random_game(game_name, seed) for seed in SEEDS}
    return [
        catalog.new_game(game_name, moves=moves[: int(stage * len(moves))], seed=seed)
        for seed, moves in games.items()
        for stage in STAGES
    ]


def behaviour(search: str) -> Iterator[object]:
    """Yield the moves, scores, depths and node counts of a search, under each kind of limit."""
    game_name, _, player_text = search.partition(" ")
    name, _, own = player_text.partition(":")
    settings: dict[str, Any] = dict(each.split("=") for each in own.split(",") if each)
    kind = catalog.new_player(game_name, name)
    games = positions(game_name)
    trials: list[tuple[dict[str, Any], list[Game]]] = [({}, games)]
    if kind.has_clock:
        trials = [({"nodes": NODES}, games)]
    elif kind.has_depth:  # The depth that it takes when given none may be costly.
        trials = [({}, games[:1])]
    if kind.has_depth:
        trials.append(({"depth": DEPTH}, games))
    for limit, asked in trials:
        # One player answers them all, so that what it remembers counts too.
        player = catalog.new_player(game_name, name, Settings(seed=1, **settings, **limit))
        for game in asked:
            choice = player.move(game)
            yield game.move_text(choice.move), choice.score, choice.depth, choice.nodes


@cache
def signature(search: str) -> str:
    return hashlib.sha256(json.dumps(list(behaviour(search))).encode()).hexdigest()[:16]


def main(searches: list[str]) -> None:
    """Print each search's signature, or why it has none."""
    found = {}
    for search in searches:
        try:
            found[search] = {"signature": signature(search)}
        except Exception as error:
            found[search] = {"error": f"{type(error).__name__}: {error}"}
    print(json.dumps(found))


if __name__ == "__main__":
    main(sys.argv[1:])
