"""Finds the submissions among a teacher's folders and zips, and reads them. It runs nothing."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from coursekit.arena.sources import opened_zip
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, is_leftover

MOST_ZIP_BYTES = 50_000_000
MOST_FILE_BYTES = 1_000_000
# What a student may hand in by mistake for a zip. It gets a row, so that nobody is overlooked.
_HANDED_IN = (".zip", ".py", ".rar", ".7z", ".tar", ".gz", ".tgz")
_NOT_WORK = ("__MACOSX", "venv", "node_modules")

Readers = Mapping[PurePosixPath, Callable[[], bytes]]


def find(given: Path, wanted: Collection[str]) -> tuple[list[Path], list[Path]]:
    """The submissions in a path, and whatever beside them is none.

    In a folder of several, a student's folder that holds no work is a submission too.
    """
    if not given.exists():
        raise CourseError(f"{given} does not exist")
    names = {PurePosixPath(path).name for path in wanted}
    others: list[Path] = []

    def within(path: Path) -> list[Path]:
        if not path.is_dir():
            return [path] if path.suffix.lower() in _HANDED_IN else []
        try:
            inside = sorted(each for each in path.iterdir() if _may_be_work(Path(each.name)))
        except OSError:
            return [path]
        if (path / "engine").is_dir():
            return [path]
        found = {it: [] if it.is_dir() and it.is_symlink() else within(it) for it in inside}
        works = [it for it in inside if found[it]]
        if any(it.name in names for it in works) and all(it.suffix == ".py" for it in works):
            return [path]
        if len(works) > 1:
            found |= {it: [it] for it in inside if not found[it] and it.is_dir()}
        others.extend(it for it in inside if works and not found[it])
        return [each for it in inside for each in found[it]]

    return within(given) or [given], others


def read(submission: Path, wanted: Collection[str]) -> Files:
    """Those of the `wanted` files that a submission has."""
    if submission.is_dir():
        paths = [*submission.glob("*.py"), *(submission / path for path in wanted)]
        names = {PurePosixPath(it.relative_to(submission)): it for it in paths if it.is_file()}
        return _pick({name: partial(_read, submission, it) for name, it in names.items()}, wanted)
    if submission.suffix == ".py":  # Platforms rename files, so any name will do if one is wanted.
        name = PurePosixPath(submission.name if len(wanted) > 1 else PurePosixPath(*wanted).name)
        return _pick({name: partial(_read, submission.parent, submission)}, wanted)
    with opened_zip(submission) as (archive, members):
        if sum(member.file_size for member in members.values()) > MOST_ZIP_BYTES:
            raise CourseError(f"it is too large: it unpacks to over {MOST_ZIP_BYTES // 10**6} MB")
        readers = {name: partial(archive.read, member) for name, member in members.items()}
        return _pick({name: it for name, it in readers.items() if _may_be_work(name)}, wanted)


def _pick(readers: Readers, wanted: Collection[str]) -> Files:
    """Take each file by its path, under any folder. With no engine/, its name is enough."""
    is_loose = not any("engine" in name.parts for name in readers)
    files = {}
    for path in wanted:
        found = [it for it in readers if it.match(PurePosixPath(path).name if is_loose else path)]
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
