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
from coursekit.model.files import Files, under
from coursekit.workspace import Workspace, overlay
from coursekit.workspace.compiled import fastest_tree
from coursekit.workspace.released import untouched, up_to_date

SOURCE, PROFILE = "--source", "--profile"
UCI = "engine/commands/uci.py"


def launch_engine(course: Course, workspace: Workspace | None, args: Sequence[str]) -> NoReturn:
    """Become `python -m engine ARGS`, on the workspace's code if there is a workspace."""
    command, variables = engine_command(course, workspace, args)
    if os.name == "posix":  # so that signals reach the engine itself
        os.execve(sys.executable, command, variables)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the engine too, which decides.
    sys.exit(subprocess.call(command, env=variables))


def engine_command(
    course: Course, workspace: Workspace | None, args: Sequence[str]
) -> tuple[list[str], dict[str, str]]:
    """Compile the engine, and return the command and the environment that run it.

    SOURCE and PROFILE may come first, and are not the engine's.
    """
    own = set(takewhile(lambda word: word in (SOURCE, PROFILE), args))
    files = workspace.engine() if workspace else under("engine", course.files)
    if workspace and "engine/__init__.py" not in files:
        raise CourseError(f"{workspace.root / 'engine' / '__init__.py'} is missing")
    lesson = workspace.lesson if workspace else None
    words, home = args[len(own) :], workspace and workspace.root
    has_old_uci = UCI in files and b"--player" not in files[UCI]
    if lesson and has_old_uci and len(words) > 1 and words[0] == "uci":
        files, home = _with_new_uci(course, lesson, files), None
    tree = fastest_tree(course, lesson, files, SOURCE in own, PROFILE in own)
    home = home or tree
    # -P keeps the current folder off the path: it may hold an `engine` that is not compiled.
    command = [sys.executable, "-P", overlay.__file__, str(tree), str(home), str(PROFILE in own)]
    command += words
    return command, environment(tree)


def _with_new_uci(course: Course, lesson: int, theirs: Files) -> Files:
    """The release's `uci` takes no options, so today's stands in, unless they have changed it."""
    own = {path for path in theirs if path == UCI or path.startswith("engine/uci/")}
    ours, old = under("engine", course.checkpoint(lesson)), untouched(theirs)
    if changed := sorted(p for p in own - old.keys() if p in ours and theirs[p] != ours[p]):
        raise CourseError(
            f"your `uci` is from before it took options, and you have changed {changed[0]}: "
            f"run `course checkout {lesson} DIR`, and copy {UCI} and engine/uci/ from there"
        )
    return up_to_date(theirs, ours)
