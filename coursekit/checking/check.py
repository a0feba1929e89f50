"""Tries every lesson: its starter and wrong answers must fail, and its solutions must pass."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from coursekit.checking import first_failure
from coursekit.checking.answers import OTHER, WRONG, WrongAnswer, other_solution, wrong_answers
from coursekit.checking.measured import Measured, measured
from coursekit.checking.runner import PYTEST, TIME_LIMIT_SECONDS, RunError, output_of
from coursekit.model.course import Course
from coursekit.model.files import Files, under
from coursekit.model.manifest import MANIFEST, Lesson

_PYTEST = (*PYTEST, "-q", "--tb=short")
_TESTS_FAILED = 1
# A wrong answer may never end, and then it is the tests that need mending.
WRONG_ANSWER_SECONDS = 120


@dataclass(frozen=True)
class Claim:
    """What must be true of a lesson: `python ARGUMENTS` on some files ends in `status`."""

    lesson: Lesson
    text: str
    files: Callable[[], Files]
    arguments: Sequence[str]
    status: int = 0
    says: str = ""
    """Words that the first failure's message must contain."""
    never: Sequence[str] = ()
    """Words that no failure's message may contain."""
    seconds: int = TIME_LIMIT_SECONDS
    origin: str = MANIFEST
    """The file in the lesson's folder that makes the claim."""

    @property
    def path(self) -> str:
        return f"{self.lesson.folder}/{self.origin}"

    def refute(self) -> RunError | None:
        """The run that shows the claim to be false, or None if it holds."""
        try:
            output = output_of(self.files(), self.arguments, self.status, self.seconds)
        except RunError as error:
            return error
        messages = first_failure.messages_in(output)
        if " ".join(self.says.split()) not in "".join(messages[:1]):
            return RunError(f"the first failure does not say {self.says!r}", output)
        for words in self.never:
            if any(" ".join(words.split()) in message for message in messages):
                return RunError(f"a failure says {words!r}", output)
        return None


def check(
    course: Course, lessons: Sequence[Lesson]
) -> Iterator[tuple[Claim | Measured, RunError | None]]:
    """Try the lessons' claims on every core, and yield each in order with its failure, if any."""
    claims = [claim for lesson in lessons for claim in _claims(course, lesson)]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield from zip(claims, pool.map(lambda claim: claim.refute(), claims), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _claims(course: Course, lesson: Lesson) -> Iterator[Claim | Measured]:
    claim = partial(Claim, lesson)
    wrong, other = wrong_answers(course, lesson), other_solution(course, lesson)
    solution = partial(course.checkpoint, lesson.number)
    yield claim("the solution passes every test so far", solution, _PYTEST)
    yield from measured(course, lesson)
    if not lesson.exercises:
        return
    starter = partial(course.starter, lesson.number)
    own_tests = (*_PYTEST, lesson.folder)
    yield claim("the starter imports", starter, ["-c", _import_everything(solution())])
    yield claim("the starter fails", starter, (*own_tests, "--tb=line"), _TESTS_FAILED)
    for answer in wrong:
        yield _is_explained(lesson, answer)
    yield claim("the other solutions so far pass", other.copy, own_tests, origin=OTHER)


def _is_explained(lesson: Lesson, answer: WrongAnswer) -> Claim:
    """That a wrong answer fails with the right words. So its exercise is tested, too."""
    plugin = {"first_failure.py": Path(first_failure.__file__).read_bytes()}
    how_far = () if answer.never else ("-x",)
    return Claim(
        lesson,
        f"a test explains {answer.function} with {answer.mistake}",
        lambda: answer.files | plugin,
        (*_PYTEST, lesson.folder, *how_far, "--tb=no", "-p", "first_failure"),
        _TESTS_FAILED,
        answer.says,
        answer.never,
        WRONG_ANSWER_SECONDS,
        WRONG,
    )


def _import_everything(files: Files) -> str:
    """A program that imports every module of the engine."""
    paths = [path for path in under("engine", files) if path.endswith(".py")]
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in paths]
    return "\n".join(f"import {name.replace('/', '.')}" for name in modules if "__" not in name)
