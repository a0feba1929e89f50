"""Tells the page where a long test has got to, because a stopped worker can say nothing more."""

import ast
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from types import FrameType

from .failures import RECURSION_HINT, Call, Failure, deepest, own_calls, places_of

# No lesson's test asks a search to look this far ahead.
TOO_DEEP = 20


@contextmanager
def reported(send: Callable[[object], None], own: Sequence[str]) -> Iterator[None]:
    """Answer each SIGINT, which the worker raises a few times a second, with an "at" event."""

    def on_signal(_: int, frame: FrameType | None) -> None:
        if calls := own_calls(reversed(list(traceback.walk_stack(frame))), own):
            name, depth = deepest(calls)
            lines = [f"{name} was {depth} calls deep."] if depth > 1 else []
            if depth >= TOO_DEEP:
                lines.append(RECURSION_HINT)
            elif depth == 1 and (loop := _loop_around(calls)):
                lines.append(f"Hint: It was in the `while` loop of line {loop}. Does that end?")
            failure: Failure = {"message": "\n".join(lines), "places": places_of(calls)}
            send({"type": "at", "failure": failure})

    before = signal.signal(signal.SIGINT, on_signal)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _loop_around(calls: Sequence[Call]) -> int | None:
    """The first line of the outermost `while` that one of the calls is in."""
    for path, line, _ in calls:
        for loop in _loops(Path(path).read_bytes()):
            if line in loop:
                return loop.start
    return None


@lru_cache(maxsize=8)
def _loops(source: bytes) -> list[range]:
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]
    return [range(loop.lineno, (loop.end_lineno or loop.lineno) + 1) for loop in loops]
