"""Reads the files of engine/data/, each only when it is first needed."""

from functools import cache
from pathlib import Path

from engine.errors import InputError

FOLDER = Path(__file__).with_name("data")


def fetch(name: str) -> bytes:
    """Get a file that is not on disk. In a web page, this is replaced by a download."""
    raise InputError(f"engine/data/{name} is missing: restore it with git, or run make weights")


@cache
def read(name: str) -> bytes:
    path = FOLDER / name
    return path.read_bytes() if path.is_file() else fetch(name)
