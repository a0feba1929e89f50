"""Finds an entrant's engine in a folder, a zip or a git revision. It runs none of it."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from coursekit.model.errors import CourseError
from coursekit.model.files import Files, is_leftover, read_folder, under
from coursekit.model.manifest import SLUG
from coursekit.workspace import Workspace
from coursekit.workspace.repository import Repository

MARK = "engine/__init__.py"
MOST_BYTES = 200_000_000


class Source(NamedTuple):
    engine: Files
    lesson: int | None
    """The last whose tests came with it."""


def read_source(where: str, workspace: Workspace | None) -> Source:
    """Read a zip, a folder, or else a revision of the workspace."""
    path = Path(where).expanduser() if where.startswith("~/") else Path(where)
    if path.is_file():
        return _source(where, _unzipped(path))
    if not (path / MARK).is_file() and workspace:
        repository = Repository(workspace.root)
        if repository.exists() and (files := repository.files_at(where)):
            return _source(where, files)
    if not path.is_dir():
        kinds = (
            "a folder, a zip or a revision of this workspace" if workspace else "a folder or a zip"
        )
        raise CourseError(f"{where} is not {kinds}")
    return _source(where, read_folder(path, "engine") | read_folder(path, "lessons", "*/test_*.py"))


def _source(where: str, files: Files) -> Source:
    if MARK not in files:
        raise CourseError(f"{where} holds no {MARK}")
    if strays := [path for path in files if _leaves(path)]:
        raise CourseError(f"{where} has a path that leaves its folder: {strays[0]!r}")
    tests = [Path(path) for path in under("lessons", files) if Path(path).match("test_*.py")]
    slugs = [SLUG.fullmatch(test.parent.name) for test in tests]
    engine = {
        path: content.replace(b"\r\n", b"\n") if path.endswith((".py", ".pxd")) else content
        for path, content in sorted(under("engine", files).items())
        if not is_leftover(Path(path))
    }
    return Source(engine, max((int(slug[1]) for slug in slugs if slug), default=None))


def _leaves(name: str) -> bool:
    path = PureWindowsPath(name)  # It knows both kinds of slash, and drives.
    return bool(path.anchor) or ".." in path.parts


@contextmanager
def opened_zip(
    path: Path,
) -> Iterator[tuple[zipfile.ZipFile, dict[PurePosixPath, zipfile.ZipInfo]]]:
    """A zip and its files by name. Any fault in it, then or in the block, is a `CourseError`."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if strays := [name for name in archive.namelist() if _leaves(name)]:
                raise CourseError(f"{path} has a path that leaves its folder: {strays[0]!r}")
            yield archive, {PurePosixPath(it.filename.replace("\\", "/")): it for it in members}
    except (zipfile.BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError) as error:
        raise CourseError(f"{path} cannot be read as a zip: {error}") from None


def _unzipped(path: Path) -> Files:
    """The files of a zip, from the outermost folder that holds an engine."""
    with opened_zip(path) as (archive, named):
        roots = [name.parents[1] for name in named if name.match(MARK)]
        root = min(roots, key=lambda root: len(root.parts), default=PurePosixPath())
        if sum(len(other.parts) == len(root.parts) for other in roots) > 1:
            raise CourseError(f"{path} holds more than one engine")
        wanted = {
            name.relative_to(root).as_posix(): member
            for name, member in named.items()
            if root / "engine" in name.parents or root / "lessons" in name.parents
        }
        if sum(member.file_size for member in wanted.values()) > MOST_BYTES:
            raise CourseError(f"{path} unpacks to more than {MOST_BYTES // 1_000_000} MB")
        return {name: archive.read(member) for name, member in wanted.items()}
