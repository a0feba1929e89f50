"""Catches on a small case the mistakes that would keep a large one from ever ending."""

import sys
from contextlib import contextmanager

import pytest

MOST_LINES = 100_000


class Endless(pytest.fail.Exception):
    """A failure after which no more tests are run. See conftest.py."""

    def __init__(self, what, hint=None, pytrace=False):
        lines = [what, "The later tests would never end, so they were not run."]
        super().__init__("\n".join(lines + [f"Hint: {hint}"] * bool(hint)), pytrace)


@contextmanager
def ends_soon(what, hint=None):
    """Stop a small job that runs far too many lines of Python, on the line that it has reached."""
    lines = 0

    def count(frame, event, _):
        __tracebackhide__ = True
        nonlocal lines
        lines += 1
        if lines > MOST_LINES:
            raise Endless(f"{what} had not ended after {MOST_LINES:,} lines.", hint, pytrace=True)
        return count

    debugger = sys.gettrace()
    sys.settrace(debugger or count)
    try:
        yield
    finally:
        sys.settrace(debugger)
