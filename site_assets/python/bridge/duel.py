"""A match across two workers: a reader's player in one, the opponent and the referee in another.

Early lessons lack the referee's modules, so the functions that need them import them.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine.catalog import new_game, new_player
from engine.game import Game
from engine.player import Player, Settings

from .figures import picture

Json = dict[str, object]


@lru_cache(maxsize=1)
def _board(game: str, start: str, number: int) -> Game:
    return new_game(game, start)


def _caught_up(game: str, start: str, moves: Sequence[str], number: int) -> Game:
    """Game `number`, after those of `moves` that this worker has not seen yet."""
    board = _board(game, start, number)
    for move in moves[board.ply :]:
        board.play_text(move)
    return board


@lru_cache(maxsize=1)
def _player(
    game: str,
    name: str,
    number: int,
    seed: int,
    evaluation: str | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    time_ms: int | None = None,
) -> Player:
    """The player for game `number`. It gets any nodes or time that it can count, else the depth."""
    settings = Settings(seed, depth, evaluation=evaluation)
    if (nodes or time_ms) and new_player(game, name, settings).has_clock:
        settings = replace(settings, depth=None, nodes=nodes, time_ms=time_ms)
    return new_player(game, name, replace(settings, hash_mb=1) if settings.nodes else settings)


def choose(game: str, start: str, moves: Sequence[str], name: str, **terms: Any) -> str:
    board = _caught_up(game, start, moves, terms["number"])
    return board.move_text(_player(game, name, **terms).move(board).move)


def opening(game: str, seed: int, pair: int) -> Json:
    from engine.match import random_opening

    dealt = random_opening(game, seed, pair)
    return {"start": dealt.position, "moves": dealt.moves, "seed": dealt.seed}


def judge(game: str, start: str, moves: Sequence[str], number: int, side: int) -> Json:
    """Say how the game stands for `side`, or refuse its last move."""
    board = _caught_up(game, start, moves, number)
    outcome = board.outcome()
    ending = {"points": outcome.points(side), "reason": outcome.reason} if outcome else None
    return {"picture": picture(board), "turn": board.turn, "ending": ending}
