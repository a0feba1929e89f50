"""Compiles a reader's engine as it is written, leaving to Python only what it must.

Their functions are watched as they run from source, given types, and checked against that run and
the lessons' tests. One that cannot be compiled, or that disagrees, runs as Python. If that does
not help its file does, with the files that are tied to it, and in the end the whole engine.
"""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coursekit.build.cache import cached, cached_bytes, digest, unpacked, write_files
from coursekit.build.compile.native import RECIPE as NATIVE
from coursekit.build.compile.native import native_tree
from coursekit.build.derive.rewrite import Changed, differs, is_header
from coursekit.build.derive.watching import Seen
from coursekit.build.guarded import Guarded
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, pxd_of, read_folder

TRIALS = Path(__file__).with_name("trials.py")
RECIPE = digest(NATIVE, read_folder(TRIALS.parent, ".", "*.py"))
SECONDS = 120
NOTHING_WRONG: dict[str, Any] = {"functions": {}, "files": [], "why": ""}


@dataclass(frozen=True)
class Tests:
    """The lessons' tests, and for each lesson's folder the modules that hold its exercises."""

    files: Files = field(default_factory=dict)
    modules: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass
class Derived:
    """How to compile an engine. A function is named by its file, a space, and its own name."""

    as_python: dict[str, str] = field(default_factory=dict)
    """The functions that run as Python, and why."""
    as_source: dict[str, str] = field(default_factory=dict)
    """The files that do, and why. The engine's folder stands for all."""
    types: dict[str, str] = field(default_factory=dict)
    """For each compiled function of the reader's, its declaration."""
    copies: Files = field(default_factory=dict)

    def interpreted(self, files: Files) -> list[str]:
        return [path for path in files if path.startswith(tuple(self.as_source))]

    def tree(self, files: Files, profile: bool = False) -> Path:
        """Compile for this machine. With `profile`, cProfile sees the reader's functions."""
        switch = b"@cython.profile(%a)" % profile
        copies = {p: c.replace(b"@cython.profile(False)", switch) for p, c in self.copies.items()}
        return native_tree(files, self.interpreted(files), copies)


def derive(ours: Files, theirs: Files, tests: Tests) -> Derived:
    """Work out how to compile `theirs`, given that `ours` compiles rightly as it is."""

    def make(out: Path) -> None:
        derived = _Search(ours, theirs, tests).settle()
        write_files(out / "copies", derived.copies)
        (out / "facts").write_text(json.dumps(vars(derived) | {"copies": {}}), encoding="utf-8")

    folder = cached("derived", digest(RECIPE, ours, theirs, tests.files), make)
    facts = json.loads((folder / "facts").read_bytes())
    return Derived(**facts | {"copies": read_folder(folder / "copies", "engine")})


class _Search:
    """Goes from compiling everything towards compiling nothing, until the engine agrees."""

    def __init__(self, ours: Files, theirs: Files, tests: Tests) -> None:
        self.theirs, self.tests, self.derived = theirs, tests, Derived()
        self.changed: dict[str, Changed] = {}
        self.is_ours = True
        for path in sorted(path for path in theirs if path.endswith(".py")):
            with suppress(CourseError):  # A file that is not Python says so when it is imported.
                if not differs(path, ours, theirs):
                    continue
                self.is_ours, is_new = False, path not in ours and not path.endswith("__.py")
                if not is_header(path, theirs) and (is_new or pxd_of(path) in theirs):
                    self.changed[path] = Changed(path, ours, theirs)
                    continue
                if is_header(path, theirs):
                    self.derived.as_source[path] = "compiled code has C of its own in its place"
                continue
            self.derived.as_source[path] = "it has a syntax error"

    def settle(self) -> Derived:
        if self.is_ours:
            return self.derived
        derived, seen = self.derived, defaultdict[str, dict[int, Seen]](dict)
        watching = {path: module.watching() for path, module in self.changed.items()}
        with unpacked(self.theirs | watching) as folder:
            watched = _run(folder, "watch") or {"outcomes": {}, "seen": {}}
        for site, (kinds, low, high) in watched.pop("seen").items():
            function, _, number = site.rpartition(" ")
            seen[function][int(number)] = Seen(frozenset(map(tuple, kinds)), low, high)
        while "engine/" not in derived.as_source:
            derived.copies, derived.types = {}, {}
            for path in self.changed.keys() - derived.as_source.keys():
                typed = self.changed[path].typed(seen)
                slow = [name for name in typed if f"{path} {name}" in derived.as_python]
                derived.types |= {
                    f"{path} {n}": typed[n].described() for n in typed if n not in slow
                }
                derived.copies |= self.changed[path].copies(typed, slow)
            try:
                verdict = self._check(derived.tree(self.theirs), watched)
            except CourseError as error:
                self._blame_compiling(error)
                continue
            if verdict["functions"].keys() - derived.as_python.keys():
                derived.as_python |= verdict["functions"]
            elif verdict["why"]:
                self._blame_running(verdict["files"], f"compiled, it fails ({verdict['why']})")
            else:
                return derived
        return Derived(as_source={"engine/": derived.as_source["engine/"]})

    def _blame_compiling(self, error: CourseError) -> None:
        """Leave to Python the function that the error names, or else the file."""
        place = re.search(r"(engine/\S+)\.(py|pxd):(\d+)(?::\d+)?: (.*)", str(error))
        named = re.search(r"engine/\S+\.py", str(error))
        path = f"{place[1]}.py" if place else named[0] if named else ""
        if path not in self.changed or path in self.derived.as_source:
            raise error
        why, module = f"it cannot be compiled ({place[4] if place else error})", self.changed[path]
        for name in module.names if place and place[2] == "py" else ():
            node, key = module.functions[name], f"{path} {name}"
            is_here = place and node.lineno <= int(place[3]) <= (node.end_lineno or 0)
            if is_here and key not in self.derived.as_python:
                self.derived.as_python[key] = why
                return
        self.derived.as_source[path] = why

    def _blame_running(self, frames: Sequence[str], why: str) -> None:
        """Leave to Python the reader's file that an error came from, or else all of theirs."""
        left = [path for path in self.changed if path not in self.derived.as_source]
        named = [path for frame in frames for path in left if frame.endswith(path)]
        self.derived.as_source |= dict.fromkeys(named[-1:] or left or ["engine/"], why)

    def _check(self, tree: Path, watched: object) -> dict[str, Any]:
        """Return the first fault that the trials or a lesson's tests find."""
        crashed = NOTHING_WRONG | {"why": "it crashed, or did not end"}

        def trials() -> dict[str, Any]:
            with unpacked({"watched": json.dumps(watched).encode()}) as folder:
                return _run(tree, "check", str(folder / "watched")) or crashed

        def lesson(name: str, copies: Files) -> dict[str, Any]:
            def run() -> bytes:
                with unpacked(self.tests.files) as folder:
                    return json.dumps(
                        _run(tree, "test", name, cwd=folder) or NOTHING_WRONG
                    ).encode()

            key = digest(RECIPE, name, copies, self.tests.files)
            return json.loads(cached_bytes("derived-tests", key, run))  # type: ignore[no-any-return]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            runs = [pool.submit(trials)]
            for name, paths in self.tests.modules.items():
                if own := {p: self.derived.copies[p] for p in paths if p in self.derived.copies}:
                    runs.append(pool.submit(lesson, name, own))
        verdicts = [run.result() for run in runs]
        return verdicts[0] | {
            "functions": {k: v for each in verdicts for k, v in each["functions"].items()}
        }


def _run(root: Path, mode: str, *arguments: str, cwd: Path | None = None) -> dict[str, Any] | None:
    """Return what trials.py makes of the engine in `root`, or None if it did not get to the end."""
    settings = {
        "PYTHONPATH": str(root),
        "PYTHONHASHSEED": "0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    with unpacked({}) as folder, suppress(subprocess.TimeoutExpired, FileNotFoundError):
        with Guarded(
            [sys.executable, "-P", TRIALS, mode, folder / "out", *arguments],
            cwd=cwd or folder,
            env=os.environ | settings | {"PYTEST_ADDOPTS": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as trials:
            trials.wait(SECONDS)
        return json.loads((folder / "out").read_bytes())  # type: ignore[no-any-return]
    return None
