"""Finds the submissions among a teacher's folders and zips, and reads them. It runs nothing."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from coursekit.arena.sources import opened_zip
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, is_leftover

MOST_ZIP_BYTES = 50_000_000
MOST_FILE_BYTES = 1_000_000
# What a student may hand in, rightly or by mistake. It gets a row, so that nobody is overlooked.
_WORK = (".zip", ".py", ".rar", ".7z", ".tar", ".gz", ".tgz")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".ipynb")
# Canvas puts the student's name and number, and the file's number, before each file's name.
_FLAT = re.compile(r"([\w-]+?_\d+)_\d+_.*\.py")
_NOT_WORK = ("__MACOSX", "venv", "node_modules")

Readers = Mapping[PurePosixPath, Callable[[], bytes]]


def find(given: Path) -> tuple[list[Path], list[Path]]:
    """The submissions in a path, and whatever lies beside them that is none.

    Among several, a folder or a document that holds no work is a submission too. One student's
    files in a flat export are given as a pattern, such as `anna_12_*.py`.
    """
    if not given.exists():
        raise CourseError(f"{given} does not exist")
    others: list[Path] = []

    def within(path: Path) -> list[Path]:
        if not path.is_dir():
            if student := _FLAT.fullmatch(path.name):
                return [path.with_name(f"{student[1]}_*.py")]
            return [path] if path.suffix.lower() in _WORK else []
        try:
            inside = sorted(each for each in path.iterdir() if _may_be_work(Path(each.name)))
        except OSError:
            return [path]
        if (path / "engine").is_dir():
            return [path]
        found = {it: [] if it.is_dir() and it.is_symlink() else within(it) for it in inside}
        works = [it for it in inside if found[it]]
        if works and all(it.suffix == ".py" and found[it] == [it] for it in works):
            return [path]
        if len(works) > 1:
            empty = (it for it in inside if not found[it])
            found |= {it: [it] for it in empty if it.is_dir() or it.suffix.lower() in _DOCUMENTS}
            others.extend(it for it in inside if not found[it])
        elif path == given and works:
            others.extend(it for it in inside if not found[it])
        return list(dict.fromkeys(each for it in inside for each in found[it]))

    return within(given) or [given], others


def read(submission: Path, wanted: Collection[str]) -> Files:
    """Those of the `wanted` files that a submission has."""
    if submission.is_dir() or submission.suffix == ".py":
        folder = submission if submission.is_dir() else submission.parent
        if submission.is_file():
            paths = [submission]
        elif (submission / "engine").is_dir():
            paths = [folder / path for path in wanted]
        else:
            paths = list(folder.glob("*.py" if submission.is_dir() else submission.name))
        names = {PurePosixPath(it.relative_to(folder)): it for it in paths if it.is_file()}
        return _pick({name: partial(_read, folder, it) for name, it in names.items()}, wanted)
    with opened_zip(submission) as (archive, members):
        if sum(member.file_size for member in members.values()) > MOST_ZIP_BYTES:
            raise CourseError(f"it is too large: it unpacks to over {MOST_ZIP_BYTES // 10**6} MB")
        return _pick({name: partial(archive.read, it) for name, it in members.items()}, wanted)


def _pick(readers: Readers, wanted: Collection[str]) -> Files:
    """Take each file by its path, under any folder. With no engine/, its name is enough."""
    is_loose = not any("engine" in name.parts for name in readers)
    readers = {name: reader for name, reader in readers.items() if _may_be_work(name)}
    files = {}
    for path in wanted:
        # Platforms and browsers add to a name: anna_1_2_elo-1.py, elo (1).py.
        renamed = re.compile(rf"(.*\d_)?{PurePosixPath(path).stem}[-( \d)]*\.py")
        found = [
            it for it in readers if (renamed.fullmatch(it.name) if is_loose else it.match(path))
        ]
        depth = min((len(it.parts) for it in found), default=0)
        found = [it for it in found if len(it.parts) == depth]
        if len(found) > 1:
            raise CourseError(f"it holds both {found[0]} and {found[1]}: give one at a time")
        if found:
            files[path] = readers[found[0]]()
            if len(files[path]) > MOST_FILE_BYTES:
                raise CourseError(f"{path} is too large: over {MOST_FILE_BYTES // 10**6} MB")
    if not files:
        has_zips = any(name.suffix.lower() == ".zip" for name in readers)
        advice = ", but other zips: unpack it first" if has_zips else ""
        raise CourseError(f"it holds no {' or '.join(wanted)}{advice}")
    return files


def _read(submission: Path, file: Path) -> bytes:
    if not file.resolve().is_relative_to(submission.resolve()):
        raise CourseError(f"{file} is a link that leaves its folder")
    with file.open("rb") as stream:
        return stream.read(MOST_FILE_BYTES + 1)


def _may_be_work(path: Path | PurePosixPath) -> bool:
    return not is_leftover(Path(path)) and set(path.parts).isdisjoint(_NOT_WORK)
