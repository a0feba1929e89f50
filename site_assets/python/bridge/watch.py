"""Tells the page what a reader's code is doing: where it is, what it prints and what it returns."""

import io
import json
import signal
import sys
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from . import edits, faults, progress
from .returns import broken_promise

OUTPUT_LIMIT = 10_000
# Each `return` is checked this many times, and from then on costs nothing.
CHECKS = 20
TOOL = 4


class Output(io.TextIOBase):
    """Stands in for standard output, and passes on only the beginning of a flood."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send, self.room = send, OUTPUT_LIMIT

    def write(self, text: str) -> int:
        if self.room >= 0 and text:
            cut = f"\n[Output cut off after {OUTPUT_LIMIT:,} characters.]\n"
            self.send(text if len(text) <= self.room else text[: self.room] + cut)
            self.room -= len(text)
        return len(text)


def start(send: Callable[[str], object]) -> None:
    """From now on `send` gets news, as JSON. The worker raises SIGINT to ask where Python is."""
    monitoring = vars(sys)["monitoring"]  # Newer than the oldest Python that the engine supports.
    returns: Counter[tuple[CodeType, int]] = Counter()

    def tell(kind: str, text: str) -> None:
        send(json.dumps({"kind": kind, "text": text}))

    def on_output(text: str) -> None:
        if progress.is_new("output"):
            tell("output", text)

    def on_signal(_: int, frame: FrameType | None) -> None:
        while frame and not edits.path_of(frame.f_code.co_filename):
            frame = frame.f_back
        if frame:
            tell("at", faults.place(frame.f_code, frame.f_lineno))

    def on_start(code: CodeType, _: int) -> Any:
        if path := edits.path_of(code.co_filename):
            tell("ran", f"{path}:{code.co_qualname}")
        return monitoring.DISABLE

    def on_return(code: CodeType, offset: int, value: object) -> Any:
        if not edits.path_of(code.co_filename):
            return monitoring.DISABLE
        frame = sys._getframe(1)
        if wanted := broken_promise(frame, value):
            got = "None" if value is None else f"a value of type {type(value).__name__}"
            where = faults.place(code, frame.f_lineno)
            tell("warning", f"{where}: this returned {got}, but it should return {wanted}.")
        returns[code, offset] += 1
        return monitoring.DISABLE if wanted or returns[code, offset] >= CHECKS else None

    sys.stdout = sys.stderr = Output(on_output)
    edits.listeners.append(tell)
    signal.signal(signal.SIGINT, on_signal)
    monitoring.use_tool_id(TOOL, "watch")
    monitoring.register_callback(TOOL, monitoring.events.PY_START, on_start)
    monitoring.register_callback(TOOL, monitoring.events.PY_RETURN, on_return)
    monitoring.set_events(TOOL, monitoring.events.PY_START | monitoring.events.PY_RETURN)
