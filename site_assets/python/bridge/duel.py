"""A match across two workers: a reader's player in one, the opponent and the referee in another.

Early lessons lack the referee's modules, so the functions that need them import them.
"""

from collections.abc import Sequence
from functools import lru_cache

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
def _player(game: str, name: str, number: int, seed: int, depth: int, nodes: int) -> Player:
    """The player for game `number`. It gets the nodes if it can count them, or else the depth."""
    counts = new_player(game, name).has_clock
    limits = Settings(seed, nodes=nodes, hash_mb=1) if counts else Settings(seed, depth)
    return new_player(game, name, limits)


def choose(game: str, start: str, moves: Sequence[str], name: str, **terms: int) -> str:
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
