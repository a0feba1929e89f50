"""Loads pytest and runs a lesson's tests. The work is in `pagetests`, which no board downloads."""

import importlib
import sys
from pathlib import Path
from types import FrameType
from typing import Any

from . import edits, progress
from .library import ARCHIVE, Rest
from .returns import broken_promise


def load(library: str, kit: str) -> None:
    """Import pytest, given the paths of stdlib-rest.zip and of the zip that holds it."""
    Path(library).rename(ARCHIVE)
    sys.meta_path.append(Rest())
    sys.path.append(kit)
    importlib.import_module("pagetests").prepare()


def run(forward: bool = True, **lesson: object) -> None:
    """Run the tests, and report each step as progress. Only source is trusted to fail one."""
    if not forward or edits.forward():
        if forward and _pass_forwarded(lesson):
            return
        edits.fall_back()
        progress.report({"type": "source"})
    importlib.import_module("pagetests").run(progress.report, broken_promise, **lesson)


def _pass_forwarded(lesson: dict[str, object]) -> bool:
    """Report on the tests for as long as all goes well, and say whether it did to the end."""
    faults: list[object] = []

    def send(event: dict[str, Any]) -> None:
        if event["type"] != "at" and event.get("failure"):
            faults.append(event)
        elif event["type"] != "end" or not faults:
            progress.report(event)

    def check(frame: FrameType, value: object) -> str | None:
        # Compiled code may hide the slip: it takes None for False.
        if promised := broken_promise(frame, value):
            faults.append(promised)
        return promised

    progress.report({"type": "forwarded"})
    answers = [it for file in edits.forwarded.values() for it in file.answers.values()]
    importlib.import_module("pagetests").run(send, check, **lesson, forwarded=answers, flags=["-x"])
    return not faults
