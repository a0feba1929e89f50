"""Finds every opponent that a reader can meet in a game, and the lesson that adds it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bench.figures.twins import text_of, twin
from coursekit.checking.fingerprint import positions
from coursekit.model.course import Course
from coursekit.model.manifest import Lesson
from engine import catalog
from engine.match import Entrant, read_entrant
from engine.player import Player, Settings

ANCHOR = "random"
LEVELS = range(1, 7)
# Nodes stand in for thinking time, which would not repeat. Each part's strongest gets both.
NODES, MORE_NODES = 5000, 25_000
# Every evaluation is tried in this one search.
JUDGE = Entrant("alphabeta", Settings(depth=4))


class Opponent(NamedTuple):
    entrant: Entrant
    lesson: Lesson
    rated_as: str
    """Opponents that make the same moves share this name, their games and their rating."""


def game_names(course: Course) -> list[str]:
    """Return the games that the ladder's page shows. A new game is rated once it is shown there."""
    page = (course.root / "docs/play/ladder.md").read_text(encoding="utf-8")
    games = dict.fromkeys(board.game for lesson in course.lessons for board in lesson.boards)
    return [game for game in games if f"ladder.{game}." in page]


def roster(course: Course, game_name: str, quoted: Iterable[str]) -> list[Opponent]:
    """Return the opponents, player by player. They include whole players that lessons quote."""
    kinds = {kind.name: kind for kind in catalog.player_types(game_name)}
    judges = {kind.name: kind for kind in catalog.evaluation_types(game_name)}
    strongest = {
        [name for name, kind in kinds.items() if _added_in(course, kind) <= lessons[-1].number][-1]
        for _, lessons in course.parts()
    }
    entrants = [
        Entrant(name, settings)
        for name, kind in kinds.items()
        for settings in _limits(course, game_name, kind, name in strongest)
    ]
    entrants += [Entrant(JUDGE.name, replace(JUDGE.settings, evaluation=name)) for name in judges]
    entrants += [_spelled_out(game_name, text) for text in quoted]

    found: dict[tuple[str, str], Opponent] = {}
    for entrant in entrants:
        if not entrant.settings.without:
            parts = [kinds[entrant.name], judges.get(entrant.settings.evaluation or "")]
            lesson = course.lessons[max(_added_in(course, part) for part in parts if part)]
            name = rated_as(game_name, text_of(entrant))
            found.setdefault((entrant.name, name), Opponent(entrant, lesson, name))

    def place(opponent: Opponent) -> tuple[int, int, int, int]:
        settings = opponent.entrant.settings
        judge = judges[settings.evaluation].rank if settings.evaluation else -1
        return kinds[opponent.entrant.name].rank, judge, settings.nodes or 0, settings.depth or 0

    return sorted(found.values(), key=place)


def rated_as(game_name: str, text: str) -> str:
    return twin(game_name, text_of(_spelled_out(game_name, text)))


def _limits(
    course: Course, game_name: str, kind: type[Player], strongest: bool
) -> Iterator[Settings]:
    if kind.has_depth:
        boards = [board for lesson in course.lessons for board in lesson.boards]
        offered = [b.levels for b in boards if b.game == game_name and kind.name in b.opponents]
        yield from (Settings(depth=level) for level in sorted(set(LEVELS).union(*offered)))
    if kind.has_clock:
        yield Settings(nodes=NODES)
        if strongest:
            yield Settings(nodes=MORE_NODES)
    else:
        yield _spelled_out(game_name, kind.name).settings


@cache
def _spelled_out(game_name: str, text: str) -> Entrant:
    """Read an entrant, and fill in the depth that it would take if it was given none."""
    entrant = read_entrant(text, Settings())
    player = entrant.player(game_name, 0)
    if not player.has_depth or player.has_clock or entrant.settings.depth:
        return entrant
    depth = player.move(positions(game_name)[-1]).depth
    return Entrant(entrant.name, replace(entrant.settings, depth=depth))


def _added_in(course: Course, kind: type) -> int:
    return course.listings(f"{kind.__module__.replace('.', '/')}.py")[0].number
