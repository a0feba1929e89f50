"""Notes each exercise that returns another type than it promises, to show beside a failure.

Each `return` is looked at once in a test and then left alone, so a search runs at full speed.
"""

import inspect
import reprlib
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

MONITORING: Any = vars(sys)["monitoring"]  # Pyodide has it, though Python 3.11 does not.
TOOL = 4

Check = Callable[[FrameType, object], str | None]
"""Names the type that a frame should have returned in place of a value, if they differ."""


class ReturnWatch:
    """Collects a sentence in `notes` for each watched function that breaks its promise."""

    def __init__(self, check: Check) -> None:
        self.notes: dict[str, str] = {}
        self._check = check
        MONITORING.use_tool_id(TOOL, "pagetests")
        MONITORING.register_callback(TOOL, MONITORING.events.PY_RETURN, self._returned)

    def watch(self, found: object) -> None:
        """Watch an exercise, if it is a Python function."""
        if inspect.isfunction(found):
            MONITORING.set_local_events(TOOL, found.__code__, MONITORING.events.PY_RETURN)

    def start_afresh(self) -> None:
        self.notes.clear()
        MONITORING.restart_events()

    def close(self) -> None:
        MONITORING.free_tool_id(TOOL)

    def _returned(self, code: CodeType, _offset: int, value: object) -> object:
        if promised := self._check(sys._getframe(1), value):
            what = "None" if value is None else f"{reprlib.repr(value)} ({type(value).__name__})"
            advice = " Is a `return` missing?" if value is None else ""
            self.notes[code.co_qualname] = (
                f"{code.co_qualname} returned {what}, but it should return {promised}.{advice}"
            )
        return MONITORING.DISABLE
