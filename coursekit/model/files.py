"""Source files held in memory, by path."""

from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]
"""Content by relative POSIX path."""

# Emacs saves to #name#, and JetBrains editors to name___jb_tmp___.
_LEFTOVERS = (".pyc", ".so", ".pyd", ".orig", ".swp", "~", "#", ".tmp", "___")


def read_folder(root: Path, folder: str, pattern: str = "**/*") -> Files:
    """The files in `root / folder`, by path from `root`, less what tools and editors leave."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted((root / folder).glob(pattern), key=lambda path: path.parts)
        if path.is_file() and not is_leftover(path.relative_to(root))
    }


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    """The part of `files` that lies in `folder`."""
    return {path: content for path, content in files.items() if path.startswith(folder + "/")}


def is_leftover(path: Path) -> bool:
    hidden = any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    return hidden or path.name.endswith(_LEFTOVERS)


def pxd_of(path: str) -> str:
    """The path of the `.pxd` that would travel with a module; any other file stands for itself."""
    return path.removesuffix(".py") + ".pxd" if path.endswith(".py") else path
