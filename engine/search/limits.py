"""How long a deepening search may take, and when it has gone deep enough."""

from dataclasses import replace

from engine.game import Game
from engine.player import MAX_DEPTH, Choice, Settings
from engine.scores import proven_result

DEFAULT_TIME_MS = 1000
# With only one legal move, this is deep enough to give it a score.
FORCED_MOVE_DEPTH = 4


def with_a_limit(settings: Settings) -> Settings:
    if settings.depth or settings.time_ms or settings.nodes:
        return settings
    return replace(settings, time_ms=DEFAULT_TIME_MS)


def max_depth(game: Game, limits: Settings) -> int:
    forced = limits.time_ms and len(game.legal_moves()) == 1
    return limits.depth or (FORCED_MOVE_DEPTH if forced else MAX_DEPTH)


def is_final(game: Game, choices: list[Choice]) -> bool:
    """Say whether a deeper search has nothing to add to these, one from each depth so far."""
    last = choices[-1]
    result = proven_result(last.score or 0)
    if result is None or not game.is_certain(last.score or 0):
        return last.exact
    # A mate is certain as soon as it is found, but a quicker one may not have been seen yet.
    return last.depth > result[1] and choices[-2].score == last.score
