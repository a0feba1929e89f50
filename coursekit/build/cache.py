"""A cache of folders, each named by the hash of what it was made from."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from coursekit.model.errors import CourseError

FORMAT = "v1"
DRAFTS = ".drafts"


def cache_dir() -> Path:
    """Return the cache's folder, which is safe to delete whenever no build is running."""
    chosen = os.environ.get("PLY_CACHE")
    usual = user_cache_path("ply-by-ply", appauthor=False)
    folder = Path(chosen).expanduser().resolve() if chosen else usual
    if os.pathsep in str(folder):  # The compiled engine is found through PYTHONPATH.
        raise CourseError(
            f"Python cannot import from {folder}: set PLY_CACHE to a path with no {os.pathsep!r}"
        )
    return folder


def digest(*parts: str | bytes | Mapping[str, bytes]) -> str:
    """Hash texts, bytes and sets of files into a key. The order within a set does not count."""
    state = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = digest(*(item for name in sorted(part) for item in (name, part[name])))
        data = part.encode() if isinstance(part, str) else part
        state.update(len(data).to_bytes(8, "big"))
        state.update(data)
    return state.hexdigest()[:32]


def entry(kind: str, key: str) -> Path:
    """Return where an entry lives. It is either complete or absent."""
    return cache_dir() / FORMAT / kind / key


def locked(kind: str, key: str) -> AbstractContextManager[object]:
    """Wait for a lock, to hold in a `with` block. The system frees that of a killed process."""
    drafts = entry(kind, DRAFTS)
    try:
        drafts.mkdir(parents=True, exist_ok=True)
        return FileLock(drafts / f"{key}.lock").acquire()
    except OSError as error:
        raise CourseError(
            f"cannot write to the cache at {cache_dir()} ({error.strerror}): "
            "set PLY_CACHE to a folder that you can write to"
        ) from error


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """Return the entry's folder, first calling `make` to fill an empty one if it is absent.

    `make` works in a draft folder that is renamed when it returns, so a failed or killed build
    leaves no entry. Other threads and processes that want the same entry wait for it.
    """
    folder = entry(kind, key)
    if folder.is_dir():
        return folder
    drafts = folder.parent / DRAFTS
    with locked(kind, key):
        if not folder.is_dir():
            for abandoned in drafts.glob(f"{key}-*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            draft = Path(tempfile.mkdtemp(prefix=f"{key}-", dir=drafts))
            try:
                make(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


def cached_file(kind: str, key: str, make: Callable[[], bytes], name: str = "value") -> Path:
    """Return a file that holds what `make` returns, calling it only the first time."""
    return cached(kind, key, lambda draft: (draft / name).write_bytes(make())) / name


def cached_bytes(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    return cached_file(kind, key, make).read_bytes()


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write a set of files, given by their relative paths, under a folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@contextmanager
def unpacked(files: Mapping[str, bytes]) -> Iterator[Path]:
    """A temporary folder that holds `files`."""
    with tempfile.TemporaryDirectory(prefix="ply-") as folder:
        write_files(Path(folder), files)
        yield Path(folder).resolve()  # As a program that runs there will print it.
