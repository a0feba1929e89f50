"""Starts the engine's command line, compiled for this machine."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from itertools import takewhile
from typing import NoReturn

from coursekit.checking.runner import environment
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import under
from coursekit.workspace import Workspace, overlay
from coursekit.workspace.compiled import fastest_tree

SOURCE, PROFILE = "--source", "--profile"


def launch_engine(course: Course, workspace: Workspace | None, args: Sequence[str]) -> NoReturn:
    """Become `python -m engine ARGS`, on the workspace's code if there is a workspace.

    SOURCE and PROFILE may come first, and are not the engine's.
    """
    own = set(takewhile(lambda word: word in (SOURCE, PROFILE), args))
    files = workspace.engine() if workspace else under("engine", course.files)
    if workspace and "engine/__init__.py" not in files:
        raise CourseError(f"{workspace.root / 'engine' / '__init__.py'} is missing")
    lesson = workspace.lesson if workspace else None
    tree = fastest_tree(course, lesson, files, SOURCE in own, PROFILE in own)
    home = workspace.root if workspace else tree
    # -P keeps the current folder off the path: it may hold an `engine` that is not compiled.
    command = [sys.executable, "-P", overlay.__file__, str(tree), str(home), str(PROFILE in own)]
    command += args[len(own) :]
    if os.name == "posix":  # so that signals reach the engine itself
        os.execve(sys.executable, command, environment(tree))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the engine too, which decides.
    sys.exit(subprocess.call(command, env=environment(tree)))
