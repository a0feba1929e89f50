"""Loads pytest and runs a lesson's tests. The work is in `pagetests`, which no board downloads."""

import importlib
import sys
from pathlib import Path

from . import progress
from .library import ARCHIVE, Rest
from .returns import broken_promise


def load(library: str, kit: str) -> None:
    """Import pytest, given the paths of stdlib-rest.zip and of the zip that holds it."""
    Path(library).rename(ARCHIVE)
    sys.meta_path.append(Rest())
    sys.path.append(kit)
    importlib.import_module("pagetests").prepare()


def run(**lesson: object) -> None:
    """Run the tests, and report each step as progress."""
    importlib.import_module("pagetests").run(progress.report, broken_promise, **lesson)
