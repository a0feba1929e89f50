"""Dealing a position's moves out to several workers, and making one answer of their reports."""

from dataclasses import replace

from engine.player import Choice
from engine.scores import PROVEN


def split(moves: list[int], workers: int) -> list[list[int]]:
    """Deal `moves` out like cards, one to each worker in turn, and return the shares.

    Each share keeps its moves in the order that they came. No share is empty, so there are
    fewer shares than workers if there are fewer moves. `moves` is left as it was.
    """
    return [moves[first::workers] for first in range(min(workers, len(moves)))]


def is_proven(choice: Choice) -> bool:
    """Say whether a score rests on finished games, and so means the same at any depth."""
    return choice.exact or abs(score_of(choice)) >= PROVEN


def score_of(choice: Choice) -> int:
    """Return the score of a choice that a search made. Those always have one."""
    assert choice.score is not None
    return choice.score


def merge(reports: list[list[Choice]]) -> Choice:
    """Return the best choice of all, given each share's best at depths 1, 2, 3 and so on.

    A share whose last choice `is_proven` puts that one forward. The others are compared at the
    deepest depth that all of those others finished. Among equals the earliest share wins.

    The result has that depth, or the winner's own if every share is proven. Its `nodes` are
    those of every share's last choice, added up, and it is `exact` only if all of those are.
    """
    lasts = [report[-1] for report in reports]
    depth = min((last.depth for last in lasts if not is_proven(last)), default=0)
    candidates = [report[-1] if is_proven(report[-1]) else report[depth - 1] for report in reports]
    best = max(candidates, key=score_of)
    return replace(
        best,
        depth=depth or best.depth,
        nodes=sum(last.nodes for last in lasts),
        exact=all(last.exact for last in lasts),
    )
