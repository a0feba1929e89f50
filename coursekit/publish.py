"""Moves a finished folder to where the user asked for it, so that nothing is left half-made."""

import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path

from coursekit.errors import CourseError


def names_in(folder: Path) -> list[str]:
    """The names in `folder`, which need not exist yet."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file, not a folder")
    return sorted(path.name for path in folder.iterdir()) if folder.exists() else []


def publish(finished: Path, target: Path, replace: Collection[str] = ()) -> None:
    """Move what `finished` holds into `target`, taking out the entries named in `replace`.

    All the slow work is done before `target` changes; the rest is renaming. A folder that exists
    is kept and filled, because a shell or a server may be standing in it.
    """
    target = target.resolve()
    exists = target.exists()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".ply-", dir=target if exists else target.parent) as at:
        new, old = Path(at, "new"), Path(at, "old")
        shutil.move(finished, new)
        if not exists:
            new.rename(target)
            return
        old.mkdir()
        leaving = [name for name in names_in(target) if name in replace]
        moves = [(target / name, old / name) for name in leaving]
        moves += [(new / name, target / name) for name in names_in(new)]
        _rename_all(moves)


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    """Make every move, or none."""
    made: list[tuple[Path, Path]] = []
    try:
        for source, destination in moves:
            if destination.exists():
                raise CourseError(f"{destination} is in the way: move it, then try again")
            source.rename(destination)
            made.append((source, destination))
    except BaseException:
        for source, destination in reversed(made):
            destination.rename(source)
        raise
