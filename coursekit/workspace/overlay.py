"""Runs `python -m engine` with its interpreted modules read from the reader's workspace.

The compiled tree holds copies of the same files. A traceback that named those would send the
reader to edit the cache. Usage: `python overlay.py TREE WORKSPACE [ARGS...]`.
"""

import runpy
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path


class WorkspaceFinder:
    """Finds modules as Python does, then points those that are source at the workspace."""

    def __init__(self, tree: Path, workspace: Path) -> None:
        self._tree = tree
        self._workspace = workspace

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.partition(".")[0] == "engine" else None
        if spec and spec.origin and spec.origin.endswith(".py"):
            spec.origin = str(self._workspace / Path(spec.origin).relative_to(self._tree))
            spec.loader = SourceFileLoader(name, spec.origin)
        return spec


if __name__ == "__main__":
    sys.meta_path.insert(0, WorkspaceFinder(Path(sys.argv.pop(1)), Path(sys.argv.pop(1))))
    sys.dont_write_bytecode = True
    runpy.run_module("engine", run_name="__main__", alter_sys=True)
