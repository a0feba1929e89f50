"""What the workshop's arena asks: who can play in a reader's engine, and a match's games as PGN."""

from collections.abc import Sequence
from typing import Any

from engine import catalog

Json = dict[str, object]


def _entry(kind: Any) -> Json:
    return {"name": kind.name, "file": kind.__module__.replace(".", "/") + ".py"}


def roster(game: str) -> Json:
    """A game's players and evaluations, the strongest first, and what keeps any others out."""
    players = [
        _entry(kind) | {"hasDepth": bool(kind.has_depth), "hasClock": bool(kind.has_clock)}
        for kind in reversed(catalog.player_types(game))
    ]
    evaluations = [_entry(kind) for kind in reversed(catalog.evaluation_types(game))]
    problems = [str(problem) for problem in catalog.problems(game)]
    return {"players": players, "evaluations": evaluations, "problems": problems}


def pgn(game: str, records: Sequence[dict[str, Any]]) -> str:
    from .records import write

    forms = (form for record in records for form in write(game, **record))
    return "".join(str(form["text"]) for form in forms if form["name"] == "PGN")
