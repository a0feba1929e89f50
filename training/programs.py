"""Finds other people's programs: teachers for the fits, and opponents for the benchmarks."""

import os
import shutil
from pathlib import Path

from coursekit.model.errors import CourseError

DEBIAN_GAMES = "/usr/games"


def system_program(name: str, package: str) -> Path:
    """Find a program that the system's package manager installs."""
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), DEBIAN_GAMES]))
    if found is None:
        raise CourseError(f"{name} is not on PATH (on Debian or Ubuntu: apt install {package})")
    return Path(found)
