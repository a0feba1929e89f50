"""Runs Python and pytest on a checkpoint, so that its `engine` and no other is imported."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from coursekit.build.cache import cached_bytes, digest, unpacked
from coursekit.model.errors import CourseError
from coursekit.model.files import Files

_NO_CACHE = ("-p", "no:cacheprovider")
PYTEST = ("-m", "pytest", *_NO_CACHE)
TEST_SECONDS = 20
TIME_LIMIT_SECONDS = 600


class RunError(CourseError):
    """A command ended with another status than it should have."""

    def __init__(self, message: str, output: str, status: int | None = None) -> None:
        super().__init__(message)
        self.output = output
        self.status = status


def environment(root: Path) -> dict[str, str]:
    """The caller's environment, changed so that `engine` comes from `root`."""
    # Without this file an installed package called `engine` would win over the folder.
    if not (root / "engine/__init__.py").is_file():
        raise CourseError(f"{root / 'engine' / '__init__.py'} is missing")
    return os.environ | {"PYTHONPATH": str(root)}


def limited_pytest(seconds: int = TEST_SECONDS) -> tuple[str, ...]:
    """Python's arguments for a pytest that stops a test after `seconds`, and says where it was."""
    return ("-P", str(Path(__file__).with_name("time_limit.py")), str(seconds), *_NO_CACHE)


def show_tests(root: Path, folders: Sequence[str], seconds: int = TEST_SECONDS) -> int:
    """Run pytest in `root` on the user's terminal, and return its exit status."""
    # Bytecode is stamped to the second, so it can hide a quick edit of the same length.
    settings = environment(root) | {"PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, *limited_pytest(seconds), "--tb=short", *folders]
    return subprocess.run(command, cwd=root, env=settings, check=False).returncode


def output_of(
    files: Files, arguments: Sequence[str], status: int = 0, seconds: int = TIME_LIMIT_SECONDS
) -> str:
    """What `python ARGUMENTS` prints in a folder of `files`. Any other status is a `RunError`.

    A run that ends as it should is cached, so it is made once for any given content.
    """
    key = digest(files, shlex.join(arguments), str(status), sys.version, version("pytest"))
    printed = cached_bytes("runs", key, lambda: _run(files, arguments, status, seconds).encode())
    return printed.decode()


def _run(files: Files, arguments: Sequence[str], status: int, seconds: int) -> str:
    with unpacked(files) as root:
        try:
            done = subprocess.run(
                [sys.executable, *arguments],
                cwd=root,
                env=repeatable(environment(root)),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=seconds,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise RunError(f"still running after {seconds} seconds", "") from error
        output = done.stdout.replace(f"{root}{os.sep}", "")
    if done.returncode != status:
        last_line = output.strip().rpartition("\n")[2] or "no output"
        message = f"exit status {done.returncode}, not {status}: {last_line}"
        raise RunError(message, output, done.returncode)
    return output


def repeatable(settings: dict[str, str]) -> dict[str, str]:
    """An environment in which the caller's pytest plugins, terminal and locale play no part."""
    kept = {name: value for name, value in settings.items() if not name.startswith("PYTEST_")}
    return kept | {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
        "PYTHONOPTIMIZE": "",
        "PY_COLORS": "0",
        "NO_COLOR": "1",
        "COLUMNS": "100",
    }
