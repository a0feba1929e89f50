"""Plays the whole ladder, on the compiled engine that `python -m bench.ladder` provides."""

from bench.figures import ledger
from bench.figures.matches import play
from bench.figures.twins import confirm, text_of
from bench.ladder.records import Record, players, quoted
from bench.ladder.report import report
from bench.ladder.roster import game_names, roster
from bench.ladder.schedule import own_matches
from coursekit.checking.fingerprint import signature
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson


def measure() -> dict[str, object]:
    course = Course.load()
    figures: dict[str, object] = {}
    for game_name in game_names(course):
        shared = [_replayed(*each) for each in quoted(course, game_name, signature)]
        opponents = roster(course, game_name, [text for each in shared for text in players(each)])
        for entrant, _, _ in opponents:
            confirm(game_name, text_of(entrant))
            ledger.note(game_name, entrant.name, entrant.settings)
        own = own_matches(game_name, opponents, shared)
        ledger.matches += own
        figures[game_name] = report(opponents, shared + own)
    return figures


def _replayed(lesson: Lesson, record: Record) -> Record:
    """Return a lesson's match, once the finished engine has played it the same way."""
    first, second = players(record)
    again = play(record["game"], first, second, len(record["results"]), record["seed"])
    if again.record() != record:
        raise CourseError(
            f"{first} against {second} no longer ends as {lesson.slug} recorded: "
            f"run `make bench ONLY=figures-{lesson.number:02}` first"
        )
    return record
