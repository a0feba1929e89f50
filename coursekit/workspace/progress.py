"""Finds out which of a lesson's exercises are solved, by reading them and then by testing them."""

import ast
import subprocess
import sys
from collections.abc import Iterator, Sequence
from enum import StrEnum

from coursekit.build.cache import cached_file, digest, entry, unpacked
from coursekit.model.files import read_folder
from coursekit.model.manifest import Exercise
from coursekit.model.source import Function, statements_of
from coursekit.workspace.coursework import Coursework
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
    SOLVED = "solved"


UNWRITTEN = (State.BLANK, State.MISSING, State.BROKEN)


def state_on_sight(work: Coursework, exercise: Exercise) -> State:
    """What can be told without running anything: one of `UNWRITTEN`, or else `WRITTEN`."""
    text = as_text(work.read(exercise.file) or b"")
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


def states(work: Coursework) -> Iterator[tuple[Exercise, State]]:
    """Each exercise with its state, worked out only when asked for.

    Tests belong to a lesson and not to an exercise. So what the reader has written is tested
    with our solutions in the blanks, and if that fails, each part with ours for all the rest.
    """
    looks = {exercise: state_on_sight(work, exercise) for exercise in work.lesson.exercises}
    written = [exercise for exercise, state in looks.items() if state is State.WRITTEN]
    together = None
    blamed = False
    for exercise, state in looks.items():
        if state is State.WRITTEN:
            state = together = together or _test(work, written)
            if state is not State.SOLVED and len(written) > 1:
                state = _test(work, [exercise])
                # Parts that pass alone may still fail together.
                blamed |= state is not State.SOLVED
                if exercise == written[-1] and not blamed:
                    state = together
        yield exercise, state


def _test(work: Coursework, theirs: Sequence[Exercise]) -> State:
    """Run the lesson's tests on a copy, with our solution to each exercise that is not `theirs`."""
    solution = work.course.checkpoint(work.lesson.number)
    files = read_folder(work.root, "", "*") | read_folder(work.root, "engine")
    files = solution | files | read_folder(work.root, "lessons")
    # Our answers may need today's version of a file that a release gave.
    files |= {path: solution[path] for path in untouched(files) if path in solution}
    others = [exercise for exercise in work.lesson.exercises if exercise not in theirs]
    for path in {exercise.file for exercise in others}:
        names = [exercise.function for exercise in others if exercise.file == path]
        files[path] = work.with_functions(path, solution[path], names) or solution[path]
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
