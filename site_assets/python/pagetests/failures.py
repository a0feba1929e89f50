"""Turns an exception into what a learner needs: a message, and the lines that they wrote."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

import pytest

LONGEST_MESSAGE = 3000
MOST_PLACES = 6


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
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_qualname)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 1, "<module>"))
    # Each place is kept once, where it came last: a recursion repeats a few of them.
    places = [
        _place(path, line, name)
        for file, line, name in reversed(dict.fromkeys(reversed(frames)))
        for path in own
        if f"/{file}".endswith(f"/{path}")
    ]
    message = _message(error, bool(places))
    if len(message) > LONGEST_MESSAGE:
        message = f"{message[:LONGEST_MESSAGE]}…"
    return {"message": message, "places": places[-MOST_PLACES:]}


def _place(path: str, line: int, name: str) -> Place:
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    code = "".join(lines[line - 1 : line]).strip()[:200]
    return {"path": path, "line": line, "name": "" if name == "<module>" else name, "code": code}


def _message(error: BaseException, in_own_code: bool) -> str:
    if isinstance(error, pytest.fail.Exception):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, NotImplementedError) and str(error).startswith("Write "):
        return f"You have not written {str(error).removeprefix('Write ')} yet."
    if isinstance(error, RecursionError):
        return (
            "RecursionError: the calls went too deep.\n"
            "Hint: A function that calls itself needs a case that ends it, "
            "and each call must come nearer to that case."
        )
    if isinstance(error, MemoryError):
        return "MemoryError: Python ran out of memory.\nHint: Does something grow without end?"
    # With its traceback, a misspelt name gets Python's "Did you mean".
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    text = "".join(summary.format_exception_only()).strip()
    if in_own_code or isinstance(error, AssertionError):
        return text
    return f"{text}\nThis was raised outside your code, probably over a value that came from it."
