"""Finds out which of a lesson's exercises are solved, by reading them and then by testing them."""

import ast
import subprocess
import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import StrEnum

from coursekit.build.cache import cached_file, digest, entry, unpacked
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder
from coursekit.model.manifest import Exercise, Lesson
from coursekit.model.source import Function, Source, statements_of
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.merge import with_functions
from coursekit.workspace.pieces import cut
from coursekit.workspace.processes import running_tests
from coursekit.workspace.released import untouched
from coursekit.workspace.text import as_text

TIME_LIMIT_SECONDS = 60


class State(StrEnum):
    BLANK = "blank"
    MISSING = "missing"
    BROKEN = "in a file with a syntax error"
    WRITTEN = "written"
    FAILS = "fails its tests"
    HANGS = "does not finish its tests"
    UNJUDGED = "cannot be tested"
    SOLVED = "solved"


UNWRITTEN = (State.BLANK, State.MISSING, State.BROKEN)
FAULT_ELSEWHERE = (
    "The tests fail even with our answers in every exercise, so the fault is in some other code "
    "that has changed. `course test` shows where."
)


def state_on_sight(work: Coursework, exercise: Exercise) -> State:
    """What can be told without running anything: one of `UNWRITTEN`, or else `WRITTEN`."""
    return state_in(work.read(exercise.file) or b"", exercise)


def state_in(content: bytes, exercise: Exercise) -> State:
    text = as_text(content)
    if text is None:
        return State.BROKEN
    try:
        pieces = cut(text)[0]
    except SyntaxError:
        return State.BROKEN
    for part in exercise.function.split("."):
        found = [piece for (name, _), piece in pieces.items() if name == part]
        if not found:
            return State.MISSING
        node, pieces = found[-1].node, found[-1].members
    statements = statements_of(node) if isinstance(node, Function) else []
    if statements and ast.unparse(statements[0]).startswith("raise NotImplementedError"):
        return State.BLANK
    return State.WRITTEN


def unwritten_before(work: Coursework, lesson: Lesson) -> dict[Exercise, State]:
    """The exercises of earlier lessons that are plainly not done."""
    earlier = [each for each in work.exercises_so_far() if each not in lesson.exercises]
    return {each: state for each in earlier if (state := state_on_sight(work, each)) in UNWRITTEN}


class Progress:
    """Lays a failure at the right exercise, running the tests only when it must.

    Tests belong to a lesson and not to an exercise. So what the reader has written is tested
    with our solutions in the blanks, and if that fails, parts of it with ours for all the rest.
    """

    def __init__(self, work: Coursework) -> None:
        self._work = work
        self._looks = {each: state_on_sight(work, each) for each in work.lesson.exercises}
        self._written = [each for each, state in self._looks.items() if state is State.WRITTEN]
        earlier = (each for each in work.exercises_so_far() if each not in self._looks)
        self._earlier = [each for each in earlier if _differs(work, each)]
        self._verdicts: dict[tuple[Exercise, ...], State] = {}

    def states(self) -> Iterator[tuple[Exercise, State]]:
        """Each of this lesson's exercises, judged as if the earlier lessons were right."""
        for exercise, state in self._looks.items():
            yield exercise, self._judge(exercise) if state is State.WRITTEN else state

    def earlier_cause(self) -> Exercise | None:
        """The first exercise of an earlier lesson that makes right code here fail its tests."""
        if not self._written or self._passes(len(self._earlier)) or not self._passes(0):
            return None
        counts = range(1, len(self._earlier))
        return self._earlier[bisect_left(counts, True, key=lambda count: not self._passes(count))]

    def _passes(self, count: int) -> bool:
        """Whether this lesson's work passes on top of the first `count` earlier exercises."""
        return self._with(*self._earlier[:count], *self._written) is State.SOLVED

    def _judge(self, exercise: Exercise) -> State:
        if self._passes(len(self._earlier)) or self._passes(0):
            return State.SOLVED
        if (state := self._with(exercise)) is not State.SOLVED:
            return State.UNJUDGED if self._with() is State.FAILS else state
        # Parts that pass alone may still fail together.
        is_last = exercise == self._written[-1]
        if is_last and all(self._with(each) is State.SOLVED for each in self._written):
            return self._with(*self._written)
        return state

    def _with(self, *theirs: Exercise) -> State:
        if theirs not in self._verdicts:
            ours = [each for each in (*self._earlier, *self._looks) if each not in theirs]
            self._verdicts[theirs] = _test(self._work, ours)
        return self._verdicts[theirs]


def blame(work: Coursework, cause: Exercise) -> str:
    """What to tell the reader of an `earlier_cause`."""
    state = state_on_sight(work, cause)
    fault = f"is {state}" if state in UNWRITTEN else "makes them fail, where ours does not"
    return (
        f"This lesson's tests fail because of lesson {work.exercises_so_far()[cause].number:02}: "
        f"{cause.function} in {cause.file} {fault}.\n"
        f"Mend it, or take ours: `course solution {cause.function} --apply`."
    )


def _differs(work: Coursework, exercise: Exercise) -> bool:
    """Whether the reader's function is anything but ours, if we still have one."""
    path, name = exercise.file, exercise.function
    ours = Source(path, work.course.checkpoint(work.lesson.number)[path])
    if not ours.has_function(name):
        return False
    try:
        return Source(path, work.read(path) or b"").meaning(name) != ours.meaning(name)
    except CourseError:
        return True


def _test(work: Coursework, others: Sequence[Exercise]) -> State:
    """Run the lesson's tests on a copy, with our solution to each of `others`."""
    solution = work.course.checkpoint(work.lesson.number)
    files = read_folder(work.root, "", "*") | read_folder(work.root, "engine")
    files = solution | files | read_folder(work.root, "lessons")
    # Our answers may need today's version of a file that a release gave.
    files |= {path: solution[path] for path in untouched(files) if path in solution}
    for path in {exercise.file for exercise in others}:
        names = [exercise.function for exercise in others if exercise.file == path]
        files[path] = with_functions(files[path], solution[path], names) or solution[path]
    key = digest(files, work.lesson.folder, sys.version)
    if entry("solved", key).is_dir():
        return State.SOLVED
    with (
        unpacked(files) as root,
        running_tests(root, ["-x", work.lesson.folder], silent=True) as tests,
    ):
        try:
            if tests.wait(TIME_LIMIT_SECONDS):
                return State.FAILS
        except subprocess.TimeoutExpired:
            return State.HANGS
    cached_file("solved", key, bytes)
    return State.SOLVED
