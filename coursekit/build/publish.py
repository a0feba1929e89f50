"""Moves a finished folder to where the user asked for it, so that a site there works throughout."""

import json
import os
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from coursekit.build.cache import digest, locked
from coursekit.model.errors import CourseError

STAGE = ".ply-publish"
"""The folder in which the work is done. The next run clears one that a stopped run has left."""


def names_in(folder: Path) -> list[str]:
    """The names in `folder`, which need not exist yet."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file, not a folder")
    paths = folder.iterdir() if folder.exists() else ()
    return sorted(path.name for path in paths if path.name != STAGE)


def publish(finished: Path, target: Path, replace: Collection[str] = ()) -> None:
    """Move what `finished` holds into `target`, taking out the entries named in `replace`.

    All the slow work is done before `target` changes; the rest is renaming. A folder that exists
    is kept and filled, because a shell or a server may be standing in it.
    """
    target = target.resolve()
    with locked("publish", digest(os.fsencode(target))):
        if target.exists():
            _fill(finished, target, replace)
            return
        stage = target.with_name(f"{STAGE}-{target.name}")
        try:
            _bring(finished, stage).rename(target)
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def _bring(finished: Path, stage: Path) -> Path:
    """Put the files in an empty stage, from where a rename can reach the target."""
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir(parents=True)
    try:
        return finished.rename(stage / "new")
    except OSError:  # It is on another disk.
        return Path(shutil.copytree(finished, stage / "new"))


def _fill(finished: Path, target: Path, replace: Collection[str]) -> None:
    # A stopped run may leave entries that `replace` does not name, so each run first notes its own.
    claims, work = target / STAGE / "claims.json", target / STAGE / "work"
    inherited = json.loads(claims.read_bytes()) if claims.is_file() else []
    ours = {*replace, *inherited}
    for name in names_in(finished):
        if name not in ours and os.path.lexists(target / name):
            raise CourseError(f"{target / name} is in the way: move it, then try again")
    try:
        new = _bring(finished, work)
        names = sorted({*ours, *names_in(new)})
        (work / claims.name).write_text(json.dumps(names), encoding="utf-8")
        (work / claims.name).replace(claims)
        _swap(new, target, [name for name in names if _is_plain(name)])
        claims.unlink()
    finally:
        shutil.rmtree(work if claims.exists() else target / STAGE, ignore_errors=True)


def _swap(new: Path, target: Path, names: list[str]) -> None:
    """Make the changes in such an order that, wherever it stops, no page lacks its files."""

    def turn(path: Path) -> int:
        """New files, changed files, pages; then the pages that go, and last what they needed."""
        if not (new / path).exists():
            return 3 if _has_pages(target / path) else 4
        return 2 if _has_pages(new / path) else int((target / path).exists())

    for path in sorted(_differences(new, target, [Path(name) for name in names]), key=turn):
        coming, place = new / path, target / path
        if os.path.lexists(place) and not (coming.is_file() and place.is_file()):
            place.rename(new.with_name(f"old-{digest(os.fsencode(path))}"))
        if coming.exists():
            coming.replace(place)


def _differences(new: Path, old: Path, paths: list[Path]) -> Iterator[Path]:
    """Those of `paths`, or the parts of them, that are not the same in the two folders."""
    for path in paths:
        coming, present = new / path, old / path
        if present.is_symlink():
            yield path
        elif coming.is_dir() and present.is_dir():
            names = sorted({*names_in(coming), *names_in(present)})
            yield from _differences(new, old, [path / name for name in names])
        elif coming.is_file() and present.is_file():
            if coming.read_bytes() != present.read_bytes():
                yield path
        elif coming.exists() or present.exists():
            yield path


def _has_pages(path: Path) -> bool:
    return path.suffix == ".html" or any(path.rglob("*.html"))


def _is_plain(name: str) -> bool:
    """Whether a name, which may come from a damaged record, is of an entry directly in a folder."""
    return name == Path(name).name and name not in ("", "..", STAGE)
