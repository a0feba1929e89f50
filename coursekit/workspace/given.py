"""The files that the course gave a workspace, which may be older than the course is today."""

from coursekit.model.files import Files, read_folder
from coursekit.model.source import Source
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.merge import MERGED, combine
from coursekit.workspace.released import untouched
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import in_style_of, same


def as_given(work: Coursework, wanted: Files) -> Files:
    """What the reader's files were before they changed them, to compare with those `wanted`."""
    today = work.course.checkpoint(work.lesson.number)
    repository = Repository(work.root)
    given = (repository.given(work.lesson) if repository.exists() else None) or today
    old = untouched(read_folder(work.root, "engine") | read_folder(work.root, "lessons"))
    # A file that the reader has fetched from a later lesson is theirs to keep.
    given |= {path: old[path] for path in old if path in wanted or path not in work.course.files}
    return given | {path: data for path, data in today.items() if same(work.read(path), data)}


def with_todays_answers(work: Coursework, path: str, base: bytes) -> bytes:
    """So that a change that we have since made to our own answer never displaces the reader's."""
    today = work.course.checkpoint(work.lesson.number)
    for name in (each.function for each in work.exercises_so_far() if each.file == path):
        if (source := Source(path, base)).has_function(name):
            base = source.with_body(name, Source(path, today[path]).body(name))
    return base


def updates(work: Coursework) -> dict[str, bytes | None]:
    """What would bring an older workspace up to date, and displace nothing of the reader's."""
    today = work.course.checkpoint(work.lesson.number)
    given = as_given(work, today)
    if given == today:
        return {}
    starter = work.course.starter(work.lesson.number)
    changes: dict[str, bytes | None] = {}
    for path in sorted(given | today):
        base, readers, ours = given.get(path), work.read(path), today.get(path)
        if readers is None:
            changes[path] = starter.get(path)
        elif same(readers, base):
            changes[path] = ours and in_style_of(readers, ours)
        elif ours is not None:
            outcome = combine(path, with_todays_answers(work, path, base or b""), readers, ours)
            changes[path] = outcome.content if outcome.notes == [MERGED] else readers
    return {path: new for path, new in changes.items() if not same(new, work.read(path))}
