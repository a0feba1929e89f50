"""Runs a lesson's tests under pytest, in a worker that holds the reader's edits."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from . import whereabouts
from .failures import explain
from .output import Output
from .reporter import Reporter
from .returns import Check, ReturnWatch

# These need a disk, a terminal or threads, or they only cost time.
UNUSED_PLUGINS = (
    "cacheprovider",
    "debugging",
    "doctest",
    "faulthandler",
    "junitxml",
    "logging",
    "pastebin",
    "threadexception",
    "unittest",
    "unraisableexception",
    "warnings",
)
# pytest's own capture has no limit, and gives nothing back from a test that never ends.
FLAGS = ("--capture=no", "--tb=no", "-qq", *(f"-pno:{name}" for name in UNUSED_PLUGINS))


def prepare() -> None:
    """Settle the worker once pytest is imported."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.stdin = io.StringIO()
    gc.freeze()


def run(
    send: Callable[[object], None],
    check: Check,
    folder: str,
    tests: Mapping[str, str],
    exercises: Sequence[Mapping[str, str]],
    forwarded: Sequence[object] = (),
    flags: Sequence[str] = (),
) -> None:
    """Lay `tests` beside the engine and run those in `folder`, passing each event to `send`.

    `forwarded` has the reader's functions that compiled modules call. `flags` are for pytest.
    """
    root = Path(importlib.import_module("engine").__path__[0]).parent
    _lay_out(root, tests)
    own = list(dict.fromkeys(exercise["file"] for exercise in exercises))
    output, returns = Output(send), ReturnWatch(check)
    try:
        with whereabouts.reported(send, own), redirect_stdout(output), redirect_stderr(output):
            for path in own:
                compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)
            for exercise in exercises:
                module = exercise["file"].removesuffix(".py").replace("/", ".")
                found: object = importlib.import_module(module)
                for part in exercise["name"].split("."):
                    found = getattr(found, part, None)
                returns.watch(found)
            for function in forwarded:
                returns.watch(function)
        terminal, reporter = io.StringIO(), Reporter(send, own, output, returns)
        with whereabouts.reported(send, own), redirect_stdout(terminal), redirect_stderr(terminal):
            status = pytest.main([*FLAGS, *flags, folder], [reporter])
        if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
            raise RuntimeError(f"pytest could not run: {terminal.getvalue()[-1000:]}")
    except BaseException as error:  # The reader's code may call exit().
        output.flush()
        send({"type": "problem", "failure": explain(error, own)})
    finally:
        returns.close()


def _lay_out(root: Path, tests: Mapping[str, str]) -> None:
    """Write the tests, and forget those of the last run, which hold the reader's old code."""
    os.chdir(root)
    for name, text in tests.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for name in [name for name in sys.modules if name.partition(".")[0] == "lessons"]:
        del sys.modules[name]
    sys.path_importer_cache.pop(str(root), None)
