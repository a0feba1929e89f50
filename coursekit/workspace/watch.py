"""`course watch`: runs the tests after every save. It polls, which works on any file system."""

import time
from contextlib import suppress
from pathlib import Path

from coursekit.model.errors import CourseError
from coursekit.model.files import is_leftover
from coursekit.workspace import Workspace
from coursekit.workspace.processes import running_tests

_POLL_SECONDS = 0.25
Snapshot = dict[Path, tuple[int, int]]


def watch(workspace: Workspace, *, everything: bool) -> None:
    """Test until interrupted. A save stops a run that is still going, and starts another."""
    print("Watching engine/ and lessons/. Ctrl+C stops.", flush=True)
    with suppress(KeyboardInterrupt):
        while True:
            seen = _settled(workspace.root)
            try:
                _test(workspace, seen, everything)
            except CourseError as error:
                print(f"{error}. Waiting for a save.", flush=True)
            while _snapshot(workspace.root) == seen:
                time.sleep(_POLL_SECONDS)


def _test(workspace: Workspace, seen: Snapshot, everything: bool) -> None:
    folders = workspace.test_folders(workspace.lesson)
    title = "every lesson so far" if everything else folders[-1]
    print(f"\n[{time.strftime('%H:%M:%S')}] Testing {title}", flush=True)
    with running_tests(workspace.root, folders if everything else folders[-1:]) as tests:
        while tests.poll() is None:
            time.sleep(_POLL_SECONDS)
            if _snapshot(workspace.root) != seen:
                print("\nA file has changed: starting again.", flush=True)
                return
    verdict = "Not yet: `course hint` may help." if tests.returncode else "All pass."
    print(f"{verdict} Waiting for a save.", flush=True)


def _settled(root: Path) -> Snapshot:
    """The files, once an editor or `course next` has finished writing them."""
    before, now = None, _snapshot(root)
    while before != now:
        time.sleep(_POLL_SECONDS / 2)
        before, now = now, _snapshot(root)
    return now


def _snapshot(root: Path) -> Snapshot:
    found = {}
    for pattern in ("*.py", "pytest.ini", "engine/**/*", "lessons/**/*"):
        with suppress(OSError):  # A file may go between being listed and being looked at.
            for path in root.glob(pattern):
                if not is_leftover(path.relative_to(root)) and path.is_file():
                    facts = path.stat()
                    found[path] = facts.st_mtime_ns, facts.st_size
    return found
