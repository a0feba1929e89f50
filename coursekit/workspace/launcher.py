"""`course launcher`: writes a script that starts a workspace's engine for a chess program."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import coursekit
from coursekit.build.cache import cache_dir
from coursekit.build.tools import cause_of
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.workspace import STATE_FILE, Workspace
from coursekit.workspace.launch import UCI, engine_command

MARK = "Written by `course launcher`, which may replace it."
MOVED = "The workspace is no longer at {}. Run `course launcher` in it again."
TRIAL = "go depth 1 movetime 100\n"


def write_launcher(
    course: Course, workspace: Workspace, path: Path, player: str | None, name: str | None
) -> None:
    """Compile the engine, see that the player can move, and only then write the script."""
    if os.name == "nt" and path.suffix.lower() not in (".bat", ".cmd"):
        raise CourseError(f"Windows starts a script by its ending: call it {path.name}.bat")
    if os.path.lexists(path) and not _is_launcher(path):
        raise CourseError(f"{path} exists and is not a launcher: choose another name")
    if not (workspace.root / UCI).is_file():
        raise CourseError(f"{UCI} is not here: lesson {course.listings(UCI)[0].number:02} adds it")
    options = {"player": player, "name": name and " ".join(name.split())}
    args = ["uci", *(f"--{key}={value}" for key, value in options.items() if value)]
    _try(*engine_command(course, workspace, args))

    # A chess program may pass on none of the environment by which these are found.
    variables = {"PLY_CACHE": str(cache_dir()), "PYTHONPATH": str(Path(*coursekit.__path__).parent)}
    command = [sys.executable, "-P", "-m", "coursekit", "engine", *args]
    script = batch_file if os.name == "nt" else shell_script
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(os.fsencode(script(str(workspace.root), variables, command)))
    path.chmod(path.stat().st_mode | 0o111)


def _is_launcher(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return MARK.encode() in file.read(100)


def _try(command: Sequence[str], environment: Mapping[str, str]) -> None:
    done = subprocess.run(
        command,
        env=environment,
        input=TRIAL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode or "\ninfo depth" not in f"\n{done.stdout}":
        cause = cause_of(done.stderr) or done.stdout.partition("\n")[0].removeprefix("info string ")
        raise CourseError(f"the engine cannot play: {cause.removeprefix('error: ')}")


def shell_script(root: str, variables: Mapping[str, str], command: Sequence[str]) -> str:
    exports = " ".join(f"{key}={shlex.quote(value)}" for key, value in variables.items())
    return f"""\
#!/bin/sh
# {MARK}
if ! cd {shlex.quote(root)} 2>/dev/null || [ ! -f {STATE_FILE} ]; then
  moved={shlex.quote(MOVED.format(root))}
  printf 'info string %s\\n' "$moved"
  printf '%s\\n' "$moved" >&2
  exit 2
fi
export PATH {exports}
exec {shlex.join(command)} "$@"
"""


def batch_file(root: str, variables: Mapping[str, str], command: Sequence[str]) -> str:
    def quoted(text: str) -> str:
        """Between quotes, cmd acts only on % and ". A last backslash would escape the quote."""
        text = text.replace("%", "%%").replace('"', "'")
        return '"' + text + "\\" * (len(text) - len(text.rstrip("\\"))) + '"'

    moved = MOVED.format(quoted(root))
    lines = [
        "@echo off",
        f"rem {MARK}",
        "setlocal DisableDelayedExpansion",
        # The rest is UTF-8. chcp would swallow the client's first commands if it could read them.
        r'"%SystemRoot%\System32\chcp.com" 65001 <nul >nul 2>nul',
        f"pushd {quoted(root)} 2>nul && if exist {STATE_FILE} goto start",
        f"echo info string {moved}",
        f"echo {moved} 1>&2",
        "exit /b 2",
        ":start",
        *(f"set {quoted(f'{key}={value}')}" for key, value in variables.items()),
        f"{' '.join(map(quoted, command))} %*",
    ]
    return "".join(f"{line}\r\n" for line in lines)
