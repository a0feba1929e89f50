"""Turns an exception into what a learner needs: a message, and the lines that they wrote."""

import traceback
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import FrameType
from typing import TypedDict

import pytest

LONGEST_MESSAGE = 3000
MOST_PLACES = 6
RECURSION_HINT = (
    "Hint: A function that calls itself needs a case that ends it, "
    "and each call must come nearer to that case."
)

Call = tuple[str, int, str]
"""A path, a line and a function's name."""


class Place(TypedDict):
    path: str
    line: int
    name: str
    code: str


class Failure(TypedDict):
    message: str
    places: list[Place]


def explain(error: BaseException, own: Sequence[str]) -> Failure:
    """Describe `error`, with those of its frames that lie in the files `own`, innermost last."""
    calls = own_calls(traceback.walk_tb(error.__traceback__), own)
    if isinstance(error, SyntaxError) and (path := _own_path(error.filename or "", own)):
        calls.append((path, error.lineno or 1, "<module>"))
    message = _message(error, calls)
    if len(message) > LONGEST_MESSAGE:
        message = f"{message[:LONGEST_MESSAGE]}…"
    return {"message": message, "places": places_of(calls)}


def own_calls(frames: Iterable[tuple[FrameType, int]], own: Sequence[str]) -> list[Call]:
    """Those of the frames that lie in the files `own`."""
    return [
        (path, line or frame.f_code.co_firstlineno, frame.f_code.co_qualname)
        for frame, line in frames
        if (path := _own_path(frame.f_code.co_filename, own))
    ]


def places_of(calls: Sequence[Call]) -> list[Place]:
    """The last few places. Each is kept once, where it came last: a recursion repeats them."""
    return [_place(*call) for call in reversed(list(dict.fromkeys(reversed(calls)))[:MOST_PLACES])]


def deepest(calls: Sequence[Call]) -> tuple[str, int]:
    """The function that has the most calls under way, and how many."""
    [((_, name), depth)] = Counter((path, name) for path, _, name in calls).most_common(1)
    return name, depth


def _own_path(file: str, own: Sequence[str]) -> str | None:
    return next((path for path in own if f"/{file}".endswith(f"/{path}")), None)


def _place(path: str, line: int, name: str) -> Place:
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    code = "".join(lines[line - 1 : line]).strip()[:200]
    return {"path": path, "line": line, "name": "" if name == "<module>" else name, "code": code}


def _message(error: BaseException, calls: Sequence[Call]) -> str:
    if isinstance(error, pytest.fail.Exception):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, NotImplementedError) and str(error).startswith("Write "):
        return f"You have not written {str(error).removeprefix('Write ')} yet."
    if isinstance(error, RecursionError):
        depth = " {} was {} calls deep.".format(*deepest(calls)) if calls else ""
        return f"RecursionError: the calls went too deep.{depth}\n{RECURSION_HINT}"
    if isinstance(error, MemoryError):
        return "MemoryError: Python ran out of memory.\nHint: Does something grow without end?"
    # With its traceback, a misspelt name gets Python's "Did you mean".
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    text = "".join(summary.format_exception_only()).strip()
    if calls or isinstance(error, AssertionError):
        return text
    return f"{text}\nThis was raised outside your code, probably over a value that came from it."
