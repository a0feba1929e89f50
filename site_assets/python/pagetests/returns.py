"""Notices when an exercise returns another type than its signature promises.

Such a value usually fails far away, in code that the reader did not write. Each `return` is looked
at once in a test and then left alone, so a search runs at full speed.
"""

import inspect
import reprlib
import sys
from types import CodeType, ModuleType
from typing import Any, get_origin

MONITORING: Any = vars(sys)["monitoring"]  # Pyodide has it, though Python 3.11 does not.
TOOL = 4
# What may stand in for a type, where that is more than the type itself.
ACCEPTED: dict[type, tuple[type, ...]] = {float: (int, float), bool: (int,)}


class ReturnWatch:
    """Collects a sentence in `notes` for each watched function that breaks its promise."""

    def __init__(self) -> None:
        self.notes: dict[str, str] = {}
        self._promises: dict[CodeType, type] = {}
        MONITORING.use_tool_id(TOOL, "pagetests")
        MONITORING.register_callback(TOOL, MONITORING.events.PY_RETURN, self._returned)

    def watch(self, module: ModuleType, name: str) -> None:
        """Watch a function or `Class.method`, if it is there and promises a plain type."""
        found: Any = module
        for part in name.split("."):
            found = getattr(found, part, None)
        if not inspect.isfunction(found) or inspect.isgeneratorfunction(found):
            return
        try:
            promised = found.__annotations__.get("return")
            promised = get_origin(promised) or promised
        except NameError:
            return
        if isinstance(promised, type) and promised.__module__.startswith(("builtins", "engine")):
            self._promises[found.__code__] = promised
            MONITORING.set_local_events(TOOL, found.__code__, MONITORING.events.PY_RETURN)

    def start_afresh(self) -> None:
        self.notes.clear()
        MONITORING.restart_events()

    def close(self) -> None:
        MONITORING.free_tool_id(TOOL)

    def _returned(self, code: CodeType, _offset: int, value: object) -> object:
        promised = self._promises.get(code, object)
        if not isinstance(value, ACCEPTED.get(promised, promised)):
            what = "None" if value is None else f"{reprlib.repr(value)} ({type(value).__name__})"
            advice = " Is a `return` missing?" if value is None else ""
            self.notes[code.co_qualname] = (
                f"{code.co_qualname} returned {what}, "
                f"but it should return {promised.__name__}.{advice}"
            )
        return MONITORING.DISABLE
