"""Reads the recorded matches of the lessons, and rates a game's players from such records."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from bench.figures import ledger
from bench.figures.matches import MARKS
from bench.ladder.roster import ANCHOR, rated_as
from coursekit.model.course import Course
from coursekit.model.manifest import Lesson
from coursekit.ratings import Rated, Series, fit
from engine.match import read_entrant
from engine.player import Settings

Record = dict[str, Any]
POINTS = {mark: points for points, mark in MARKS.items()}


def players(record: Record) -> tuple[str, str]:
    return record["first"], record["second"]


def quoted(
    course: Course, game_name: str, signature: Callable[[str], str | None]
) -> Iterator[tuple[Lesson, Record]]:
    """Yield the lessons' matches between players that still have the signature that they had."""
    for lesson in course.lessons:
        file = course.root / "docs" / "data" / f"{lesson.slug}.json"
        data = json.loads(file.read_bytes()) if file.exists() else {}
        for record in data.get("played", []):
            entrants = [read_entrant(text, Settings()) for text in players(record)]
            searches = [ledger.name_of(game_name, each.name, each.settings) for each in entrants]
            then = data["measured with"]["searches"]
            if record["game"] == game_name and all(signature(s) == then[s] for s in searches):
                yield lesson, record


def rate(records: Iterable[Record]) -> dict[str, Rated]:
    return fit([_series(record) for record in records], ANCHOR)


def _series(record: Record) -> Series:
    first, second = (rated_as(record["game"], text) for text in players(record))
    points = [POINTS[mark] for mark in record["results"]]
    pairs = [one + other for one, other in zip(points[::2], points[1::2], strict=True)]
    return Series(first, second, record["seed"], pairs)
