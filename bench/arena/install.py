"""Installs other people's Python programs, apart from the project's own environment."""

import sys
from pathlib import Path

from coursekit.build.cache import cached, digest
from coursekit.build.tools import run_tool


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
