"""Changes a workspace's files so that, wherever it is stopped, the next command can finish it.

The reader's work is committed, and then the whole change is written down in a plan. Until the plan
is in place, no file has been touched. From then on, the change is only ever carried forward.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from coursekit.build.cache import digest, locked
from coursekit.model.errors import CourseError
from coursekit.workspace import SCRATCH, debris_in
from coursekit.workspace.merge import combine
from coursekit.workspace.repository import Repository

Changes = Mapping[str, bytes | None]
"""New content by path. None removes the file."""
Report = Callable[[str], Sequence[str]]
"""The lines to print at the end, given the hash of the commit that holds the reader's work."""

_PLAN = f"{SCRATCH}/plan.json"
_ANY_BYTES = "latin-1"  # JSON holds only text.


@dataclass(frozen=True)
class _Plan:
    saved: str
    message: str
    report: Sequence[str]
    files: Sequence[tuple[str, str | None, str | None]]
    """Each path, with its old and new content. A draft waits for each that is yet to be written."""


@contextmanager
def changing(root: Path) -> Iterator[None]:
    """Keep other `course` commands out, and hold a scratch folder that git overlooks."""
    with _lock(root):
        _recover(root)
        (root / SCRATCH).mkdir(exist_ok=True)
        try:
            (root / SCRATCH / ".gitignore").write_bytes(b"*\n")
            yield
        finally:
            _tidy(root)


def change(root: Path, changes: Changes, before: str, after: str, report: Report) -> None:
    """Within `changing`, commit the reader's work as `before`, and then the changes as `after`."""
    for path in changes:
        _require_room(root, path)
    repository = Repository(root)
    if branch := repository.attach():
        print(f"HEAD was detached, so you are now on a new branch, {branch}.")
    saved = repository.commit(before, changes)
    print(f"Your work is safe in commit {saved}: `git show {saved}:FILE` prints any file of it.")
    # The tests go last, as they say which lesson a workspace is at.
    paths = sorted(changes, key=lambda p: (changes[p] is not None, p.startswith("lessons/")))
    files = [(path, _text(_read(root / path)), _text(changes[path])) for path in paths]
    plan = _Plan(saved, after, report(saved), files)
    for path, content in changes.items():
        if content is not None:
            _draft(root, path).write_bytes(content)
    _draft(root, _PLAN).write_text(json.dumps(asdict(plan)), encoding="utf-8")
    _draft(root, _PLAN).replace(root / _PLAN)
    for line in _carry_out(root, plan):
        print(line, flush=True)
    (root / _PLAN).unlink()


def recover(root: Path) -> str | None:
    """Clear up after a command that was stopped. If that finishes a change, give its message."""
    with _lock(root):
        return _recover(root)


def _recover(root: Path) -> str | None:
    repository = Repository(root)
    repository.remove_our_locks()
    finished = None
    if (root / _PLAN).is_file():
        plan = _Plan(**json.loads((root / _PLAN).read_bytes()))
        # If the reader has since gone elsewhere with git, the plan is for other files than these.
        if repository.exists() and repository.descends_from(plan.saved):
            waiting = any(_draft(root, path).exists() for path, _, _ in plan.files)
            is_committed = not waiting and not repository.is_at(plan.saved)
            report = plan.report if is_committed else _carry_out(root, plan)
            finished = plan.message
            news = f'A command was stopped part way through "{finished}". That is now finished.'
            print(news, *report, sep="\n", file=sys.stderr, flush=True)
        (root / _PLAN).unlink()
    _tidy(root)
    return finished


def _carry_out(root: Path, plan: _Plan) -> list[str]:
    """Do whatever is left of the plan, keeping any edits made since. Give the lines to print."""
    repository = Repository(root)
    repository.require_idle()
    paths = [path for path, _, _ in plan.files]
    report = list(plan.report)
    for path, old_text, new_text in plan.files:
        old, new, now = _bytes(old_text), _bytes(new_text), _read(root / path)
        if now == old:
            _write(root, path, new)
        elif new is not None and _draft(root, path).exists():
            if now not in (None, new):
                saved = repository.commit("My work, since a command was stopped", paths)
                outcome = combine(path, old or b"", now or b"", new)
                report += outcome.report(path, saved)
                new = outcome.content
            _write(root, path, new)
    repository.commit(plan.message, paths)
    return report


def _write(root: Path, path: str, content: bytes | None) -> None:
    """Replace the file in one step, and never write through a link."""
    _require_room(root, path)
    file = root / path
    try:
        if content is None:
            file.unlink(missing_ok=True)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            _draft(root, path).write_bytes(content)
            _draft(root, path).replace(file)
    except OSError as error:
        raise CourseError(
            f"cannot write {path} ({error.strerror}): mend that, and run the command again"
        ) from error


def _require_room(root: Path, path: str) -> None:
    if (root / path).is_dir():
        raise CourseError(f"{path} is a folder, where the lesson has a file: move it first")
    for folder in Path(path).parents[:-1]:
        if (root / folder).is_file() or (root / folder).is_symlink():
            raise CourseError(f"{folder.as_posix()} must be a plain folder: move it first")
    home = next(folder for folder in (root / path).parents if folder.exists())
    if not os.access(home, os.W_OK):
        raise CourseError(f"{home} is read-only, and {path} must be written there")


def _tidy(root: Path) -> None:
    if not (root / _PLAN).exists():
        for folder in debris_in(root):
            # Its `.gitignore` goes last, so that git never sees the rest.
            for path in sorted(folder.iterdir(), key=lambda path: path.name == ".gitignore"):
                if path.is_file():
                    path.unlink()
                else:
                    shutil.rmtree(path, ignore_errors=True)
            shutil.rmtree(folder, ignore_errors=True)


def _lock(root: Path) -> AbstractContextManager[object]:
    return locked("workspace", digest(os.fsencode(root)))


def _draft(root: Path, path: str) -> Path:
    return root / SCRATCH / digest(path)


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _text(content: bytes | None) -> str | None:
    return None if content is None else content.decode(_ANY_BYTES)


def _bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode(_ANY_BYTES)
