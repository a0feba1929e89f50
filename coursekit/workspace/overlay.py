"""Runs `python -m engine` with its interpreted modules read from the reader's workspace.

The compiled tree holds copies of the same files. A traceback that named those would send the
reader to edit the cache. Usage: `python overlay.py TREE WORKSPACE PROFILE [ARGS...]`.
"""

import cProfile
import pstats
import runpy
import sys
import traceback
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path

WRONG_GUESS = (
    "Compiled code may have the wrong type for something here: a score must be a whole number, "
    "and `course types` shows your variables. "
    "`course engine --source ...` runs all of it as Python."
)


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


def show_profile(profile: cProfile.Profile) -> None:
    """Print the engine's dearest functions. The given compiled code counts as its caller."""
    stats = pstats.Stats(profile).stats  # type: ignore[attr-defined]
    rows = [
        (own, calls, name, "engine/" + Path(file).as_posix().rpartition("engine/")[2])
        for (file, _, name), (_, calls, own, _, _) in stats.items()
        if "engine" in Path(file).parts and not name.startswith("<module")
    ]
    print(f"{'seconds':>8} {'calls':>11}  function", file=sys.stderr)
    for own, calls, name, file in sorted(rows, reverse=True)[:12]:
        name = name.removeprefix("_typed_").replace("_dot_", ".")
        print(f"{own:8.3f} {calls:11,}  {name} ({file})", file=sys.stderr)


def main(tree: str, workspace: str, profiled: str) -> None:
    sys.meta_path.insert(0, WorkspaceFinder(Path(tree), Path(workspace)))
    sys.dont_write_bytecode = tree != workspace
    profile = cProfile.Profile(builtins=False)
    try:
        if profiled == "True":
            profile.enable()
        runpy.run_module("engine", run_name="__main__", alter_sys=True)
    except SyntaxError as error:  # How Python came to import the file is of no help.
        sys.exit("".join(traceback.format_exception_only(error)).rstrip())
    except Exception as error:
        is_compiled = any(Path(tree, "engine").rglob(f"*{EXTENSION_SUFFIXES[0]}"))
        if is_compiled and isinstance(error, TypeError | OverflowError):
            error.add_note(WRONG_GUESS)
        story = "".join(traceback.format_exception(error)).rstrip()
        # Compiled code knows its file only from the workspace down.
        sys.exit(story.replace('File "engine/', f'File "{Path(workspace, "engine")}/'))
    finally:
        if profiled == "True":
            show_profile(profile)


if __name__ == "__main__":
    main(sys.argv.pop(1), sys.argv.pop(1), sys.argv.pop(1))
