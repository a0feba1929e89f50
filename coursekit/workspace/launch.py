"""Starts the engine's command line, compiled for this machine."""

import os
import signal
import subprocess
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NoReturn

from coursekit.build.compile.native import native_tree
from coursekit.checking.runner import environment
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, under
from coursekit.workspace import Workspace, overlay
from coursekit.workspace.released import untouched


def launch_engine(course: Course, workspace: Workspace | None, args: Sequence[str]) -> NoReturn:
    """Become `python -m engine ARGS`, on the workspace's code if there is a workspace."""
    if workspace is None:
        tree = _fastest_tree(under("engine", course.files))
        program = ["-m", "engine"]
    else:
        theirs = workspace.engine()
        if "engine/__init__.py" not in theirs:
            raise CourseError(f"{workspace.root / 'engine' / '__init__.py'} is missing")
        ours = under("engine", course.checkpoint(workspace.lesson)) | untouched(theirs)
        tree = _fastest_tree(theirs, interpreted=_changed_modules(ours, theirs))
        program = [overlay.__file__, str(tree), str(workspace.root)]
    # -P keeps the current folder off the path: it may hold an `engine` that is not compiled.
    command = [sys.executable, "-P", *program, *args]
    if os.name == "posix":  # so that signals reach the engine itself
        os.execve(sys.executable, command, environment(tree))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the engine too, which decides.
    sys.exit(subprocess.call(command, env=environment(tree)))


def _fastest_tree(files: Files, interpreted: Collection[str] = ()) -> Path:
    """The engine compiled, or else all as source: it plays the same, only more slowly."""
    try:
        return native_tree(files, interpreted)
    except CourseError as error:
        tree = native_tree(files, interpreted=files)
        print(f"course: the engine runs interpreted, and so slowly: {error}", file=sys.stderr)
        return tree


def _changed_modules(ours: Files, theirs: Files) -> set[str]:
    """The modules whose source or `.pxd` differs. A correct solution may not fit our `.pxd`."""
    changed = {path for path in ours | theirs if ours.get(path) != theirs.get(path)}
    return {path.replace(".pxd", ".py") for path in changed if path.endswith((".py", ".pxd"))}
