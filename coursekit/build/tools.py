"""Finds and runs the outside programs of a build, and says what to install when one is missing."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

import ziglang  # type: ignore[import-untyped]

from coursekit.build.cache import cache_dir
from coursekit.model.errors import CourseError

OLDEST_NODE = 20
ZIG_HOME = Path(ziglang.__path__[0])
ZIG = ZIG_HOME / ("zig.exe" if sys.platform == "win32" else "zig")

# In order of preference: a Cython error, npm's, a Python exception, anyone else's error.
CAUSES = (
    r"^\S+\.(?:py|pxd):\d+:\d+: .+",
    r"^npm (?:error|ERR!) (?!code|syscall|errno)\S.+",
    r"^[\w.]*(?:Error|Exception): .+",
    r"(?i)^.*error:.+",
)


def run_tool(
    command: Sequence[str | Path],
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Run a program and return what it printed. If it fails, raise `failure` with the cause."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        raise CourseError(f"{failure}: {cause_of(done.stderr) or f'status {done.returncode}'}")
    return done.stdout


def cause_of(output: str) -> str:
    for pattern in CAUSES:
        if found := re.search(pattern, output, re.MULTILINE):
            return found[0].strip()
    return output.strip().rpartition("\n")[2]


def run_zig(arguments: Sequence[str | Path], failure: str, cwd: Path | None = None) -> str:
    """Run the Zig toolchain, keeping its own cache inside ours."""
    caches = dict.fromkeys(
        ("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(cache_dir() / "zig")
    )
    return run_tool([ZIG, *arguments], failure, cwd, caches)


def python_headers() -> Path:
    """Return the folder that holds this Python's Python.h."""
    folder = Path(sysconfig.get_path("include"))
    if not (folder / "Python.h").is_file():
        major, minor = sys.version_info[:2]
        raise CourseError(
            f"Python's C headers are not in {folder}: install python{major}.{minor}-dev "
            "(Debian, Ubuntu) or python3-devel (Fedora)"
        )
    return folder


def find_node() -> str:
    """Return the path of a Node.js that is new enough."""
    advice = f"install Node.js {OLDEST_NODE} or later, from nodejs.org or your package manager"
    node = shutil.which("node")
    if node is None:
        raise CourseError(f"Node.js is not on PATH: {advice}")
    found = run_tool([node, "--version"], "Node.js does not run").strip()
    major = re.match(r"v(\d+)", found)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise CourseError(f"Node.js {found} is too old: {advice}")
    return node
