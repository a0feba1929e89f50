"""Tells <my-code> what each lesson does with a reader's code."""

from coursekit.model.course import Course
from coursekit.model.manifest import Exhibit, Lesson

REFEREE = "engine/match.py"


def referee_for(course: Course, number: int) -> int | None:
    """Return the first lesson, from this one on, whose engine can run a match."""
    adding = [each.number for each in course.lessons if REFEREE in (f.path for f in each.files)]
    return max(number, min(adding)) if adding else None


def describe_plan(course: Course, lesson: Lesson) -> dict[str, object]:
    boards = [Exhibit(tag="game-board", attributes={"game": each.game}) for each in lesson.boards]
    return {
        "exercises": [{"file": each.file, "function": each.function} for each in lesson.exercises],
        "show": [exhibit.model_dump() for exhibit in lesson.my_code.show or boards[:1]],
        "match": _match(course, lesson),
    }


def _match(course: Course, lesson: Lesson) -> dict[str, object] | None:
    terms, referee = lesson.my_code, referee_for(course, lesson.number)
    if not terms.match or not lesson.boards or referee is None:
        return None
    board = lesson.boards[0]
    players = list(dict.fromkeys(filter(None, [terms.player, *board.opponents])))
    if not players:
        return None
    sides = {"game": board.game, "player": players[0], "opponents": players, "referee": referee}
    return {**sides, "depth": terms.depth, "nodes": terms.nodes}
