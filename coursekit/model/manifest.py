"""The shape of a lesson's `lesson.toml`, and how one is read."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from coursekit.model.errors import CourseError

MANIFEST = "lesson.toml"
SLUG = re.compile(r"(\d\d)-[a-z0-9]+(-[a-z0-9]+)*")
ENGINE_FILE = re.compile(r"engine(/\w[\w.-]*)+")


def _engine_path(path: str) -> str:
    if not ENGINE_FILE.fullmatch(path):
        raise ValueError(f"{path!r} is not a path under engine/")
    if path.endswith(".pxd"):
        raise ValueError(f"{path} travels with its module and is not listed")
    return path


def _refuse_repeats(kind: str, names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"{kind} {name} is listed twice")


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
EnginePath = Annotated[str, AfterValidator(_engine_path)]
Positive = Annotated[int, Field(strict=True, gt=0)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class EngineFile(_Table):
    """A file that a lesson adds or changes."""

    path: EnginePath
    purpose: Text


class Exercise(_Table):
    """A function, or `Class.method`, whose body the reader writes."""

    file: EnginePath
    function: Text
    task: Text
    hints: tuple[Text, ...] = ()


class Board(_Table):
    """What a lesson's board offers for one game. With no opponents, two people play."""

    game: Text
    opponents: tuple[Text, ...] = ()
    levels: tuple[Positive, ...] = ()
    level: Positive | None = None
    time_ms: Positive | None = None

    @model_validator(mode="after")
    def _default_level_is_on_offer(self) -> Self:
        if self.levels and self.level is not None and self.level not in self.levels:
            raise ValueError(f"level {self.level} is not one of the levels")
        return self


class Exhibit(_Table):
    """Something that runs a reader's code: a board or a figure, a program, or an engine command."""

    caption: Text | None = None
    tag: Annotated[str, StringConstraints(pattern=r"^[a-z]+(-[a-z]+)+$")] | None = None
    attributes: dict[str, str] = {}
    python: Text | None = None
    command: Text | None = None
    follows: bool = False

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.tag, self.python, self.command].count(None) != 2:
            raise ValueError("give exactly one of tag, python and command")
        if self.attributes and not self.tag:
            raise ValueError("only a tag has attributes")
        return self


class MyCode(_Table):
    """What "Play my code" shows, and the terms of "Match"."""

    show: tuple[Exhibit, ...] = ()
    match: bool = True
    player: Text | None = None
    depth: Positive = 2
    nodes: Positive = 1000

    @model_validator(mode="after")
    def _followers_have_a_board(self) -> Self:
        for index, exhibit in enumerate(self.show):
            boards = [each for each in self.show[:index] if each.tag == "game-board"]
            if exhibit.follows and (exhibit.command or not boards):
                raise ValueError("only a tag or a program, after a game-board, can follow it")
        return self


class Manifest(_Table):
    """Everything that a `lesson.toml` says."""

    title: Text
    summary: Text
    part: Text | None = None
    """The title of the part of the course that this lesson begins."""
    files: tuple[EngineFile, ...] = ()
    exercises: tuple[Exercise, ...] = ()
    boards: tuple[Board, ...] = ()
    my_code: MyCode = MyCode()

    @model_validator(mode="after")
    def _nothing_is_listed_twice(self) -> Self:
        _refuse_repeats("file", [file.path for file in self.files])
        _refuse_repeats("exercise", [f"{e.function} in {e.file}" for e in self.exercises])
        _refuse_repeats("board", [board.game for board in self.boards])
        return self


class Lesson(Manifest):
    """A manifest with its place in the course, which the name of its folder gives."""

    number: int
    slug: str

    @property
    def folder(self) -> str:
        """The lesson's folder, the same in the course and in a checkpoint."""
        return f"lessons/{self.slug}"

    @property
    def manifest_path(self) -> str:
        return f"{self.folder}/{MANIFEST}"

    @property
    def tag(self) -> str:
        """The git tag of the lesson's checkpoint in a checkout."""
        return f"lesson-{self.number:02}"

    @property
    def label(self) -> str:
        return f"{self.number:02} · {self.title}"


def read_lesson(folder: Path) -> Lesson:
    """Read the lesson in `folder`, or raise a `CourseError` that names its manifest."""
    name = f"lessons/{folder.name}/{MANIFEST}"
    slug = SLUG.fullmatch(folder.name)
    if not slug:
        raise CourseError(f"{name}: a lesson's folder must be named like 05-minimax")
    with reading_toml(name):
        text = (folder / MANIFEST).read_text(encoding="utf-8-sig")
        manifest = Manifest.model_validate(tomllib.loads(text))
    return Lesson(number=int(slug[1]), slug=folder.name, **dict(manifest))


@contextmanager
def reading_toml(name: str) -> Iterator[None]:
    """Turn a fault in reading, parsing or validating a file into a `CourseError` that names it."""
    try:
        yield
    except OSError as error:
        raise CourseError(f"{name}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise CourseError(f"{name}: not UTF-8 text") from error
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{name}: {error}") from error
    except ValidationError as error:
        raise CourseError(f"{name}: {first_problem(error)}") from error


def first_problem(error: ValidationError) -> str:
    """One of pydantic's complaints as a phrase. An unknown key comes first: it is a typo."""
    problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    message = {
        "extra_forbidden": "unknown key",
        "missing": "missing",
        "tuple_type": "should be a list",
    }.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    place = ".".join(str(part) for part in problem["loc"])
    return f"{place}: {message}" if place else message
