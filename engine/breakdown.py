"""An evaluation's score, split into named terms. No search comes this way."""

import importlib
from typing import Protocol, runtime_checkable

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game


@runtime_checkable
class Itemised(Protocol):
    """An evaluation that can name the parts of its own score."""

    def terms(self, game: Game) -> dict[str, int]: ...


def terms(evaluation: Evaluation, game: Game) -> dict[str, int]:
    """Return terms that add up to `evaluation.score(game)`.

    They come from the evaluation's own `terms(game)`, if it has one. Those of the course's
    evaluations come from the function of the same name in their game's breakdown.py.
    """
    score, module = evaluation.score(game), f"engine.{game.name}.breakdown"
    is_ours = type(evaluation).__module__ == f"engine.{game.name}.{evaluation.name}"
    found = {evaluation.name: score}
    if isinstance(evaluation, Itemised):
        found = dict(evaluation.terms(game))
    elif is_ours and catalog.has_module(module):
        split = getattr(importlib.import_module(module), evaluation.name, None)
        found = split(game) if split else found
    if rest := score - sum(found.values()):  # Someone has changed the score, but not its terms.
        found["other"] = found.get("other", 0) + rest
    return found
