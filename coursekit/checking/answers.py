"""A lesson's `answers/`: wrong answers that its tests must explain, and right ones to accept."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Exercise, Lesson, Text, reading_toml
from coursekit.model.source import Source

WRONG = "answers/wrong.toml"
OTHER = "answers/other.py"


class _Slip(BaseModel):
    """One table of `wrong.toml`: a change to the solution's body, and what it must be told."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    mistake: Text
    old: str = Field(min_length=1)
    new: str
    says: Text
    never: tuple[Text, ...] = ()


_SLIPS = TypeAdapter(dict[str, tuple[_Slip, ...]])


@dataclass(frozen=True)
class WrongAnswer:
    """A checkpoint with one mistake in `function`.

    Its first failure must contain `says`, and no failure may contain any of `never`.
    """

    function: str
    mistake: str
    says: str
    never: tuple[str, ...]
    files: Files


def wrong_answers(course: Course, lesson: Lesson) -> list[WrongAnswer]:
    """The lesson's wrong answers, of which every exercise has at least one."""
    path = f"{lesson.folder}/{WRONG}"
    slips = _read_slips(path, course.files.get(path, b""))
    _match_exercises(lesson, path, "wrong answer", [name for name in slips if slips[name]])
    solution = course.checkpoint(lesson.number)
    return [
        _make_wrong(path, solution, exercise, slip)
        for exercise in lesson.exercises
        for slip in slips[exercise.function]
    ]


def other_solution(course: Course, lesson: Lesson) -> Files:
    """The lesson's checkpoint as a reader might reach it: every exercise so far from `other.py`."""
    files = course.checkpoint(lesson.number)
    for each in course.lessons[: lesson.number + 1]:
        _put_in_others(course, each, files)
    return files


def _put_in_others(course: Course, lesson: Lesson, files: Files) -> None:
    path = f"{lesson.folder}/{OTHER}"
    other = Source(path, course.files.get(path, b""))
    _match_exercises(lesson, path, "other solution", other.functions())
    for exercise in lesson.exercises:
        name, source = exercise.function, Source(exercise.file, files[exercise.file])
        if other.parameters(name) != source.parameters(name):
            raise CourseError(f"{path}: {name} must take ({', '.join(source.parameters(name))})")
        if other.meaning(name) == source.meaning(name):
            raise CourseError(f"{path}: {name} is the same as the solution in {exercise.file}")
        files[exercise.file] = source.with_body(name, other.body(name))


def _read_slips(path: str, content: bytes) -> dict[str, tuple[_Slip, ...]]:
    with reading_toml(path):
        return _SLIPS.validate_python(
            dict(_by_function(tomllib.loads(content.decode("utf-8-sig"))))
        )


def _by_function(tables: dict[str, object]) -> Iterator[tuple[str, object]]:
    """TOML reads `[[Class.method]]` as a table within a table. Join the two names again."""
    for name, value in tables.items():
        if isinstance(value, dict) and all(isinstance(each, list) for each in value.values()):
            yield from ((f"{name}.{method}", slips) for method, slips in value.items())
        else:
            yield name, value


def _match_exercises(lesson: Lesson, path: str, kind: str, answered: Iterable[str]) -> None:
    names, found = [exercise.function for exercise in lesson.exercises], set(answered)
    if strays := found - set(names):
        raise CourseError(f"{path}: {min(strays)} is not an exercise of this lesson")
    for name in names:
        if names.count(name) > 1:
            raise CourseError(f"{path}: cannot tell apart the two exercises called {name}")
        if name not in found:
            raise CourseError(f"{path}: the exercise {name} has no {kind}")


def _make_wrong(path: str, solution: Files, exercise: Exercise, slip: _Slip) -> WrongAnswer:
    file, name = exercise.file, exercise.function
    source, place = Source(file, solution[file]), f"{path}: {name}, {slip.mistake}"
    body = source.body(name)
    if (count := body.count(slip.old)) != 1:
        raise CourseError(f"{place}: {slip.old!r} is in the body {count} times, and must be once")
    content = source.with_body(name, body.replace(slip.old, slip.new))
    try:
        unchanged = Source(file, content).meaning(name) == source.meaning(name)
    except CourseError as error:
        raise CourseError(f"{place}: the result is not Python: {error}") from error
    if unchanged:
        raise CourseError(f"{place}: this changes nothing")
    return WrongAnswer(name, slip.mistake, slip.says, slip.never, solution | {file: content})
