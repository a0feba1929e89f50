"""Installs or finds other people's programs, apart from the project's own environment."""

import os
import shutil
import sys
from pathlib import Path

from coursekit.build.cache import cached, digest
from coursekit.build.tools import run_tool
from coursekit.model.errors import CourseError

DEBIAN_GAMES = "/usr/games"


def venv_python(requirement: str) -> Path:
    """Return the Python of a cached environment that holds one package.

    The environment is moved once it is complete, so run its scripts as arguments to this Python.
    """

    def make(folder: Path) -> None:
        print(f"Installing {requirement} into the cache", file=sys.stderr)
        failure = f"cannot install {requirement}"
        run_tool([sys.executable, "-m", "venv", folder], failure)
        run_tool([folder / "bin/python", "-m", "pip", "install", requirement], failure)

    return cached("peer", digest(requirement, sys.version, sys.base_prefix), make) / "bin/python"


def system_program(name: str, package: str) -> Path:
    """Find a program that the system's package manager installs."""
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), DEBIAN_GAMES]))
    if found is None:
        raise CourseError(f"{name} is not on PATH (on Debian or Ubuntu: apt install {package})")
    return Path(found)
