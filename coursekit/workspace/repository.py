"""The workspace's git repository, in which the reader's work is put safe before anything changes.

Only git's plumbing is used, so no hook runs, no editor opens and no key is asked for.
"""

import io
import os
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Lesson
from coursekit.workspace import FURNISHINGS, SCRATCH, history

_SETTINGS = (f"core.hooksPath={os.devnull}", "core.safecrlf=false", "core.fsmonitor=")
_ELSEWHERE = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_NAMESPACE")
_UNFINISHED = {
    "MERGE_HEAD": "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
}
_LOCKS = ("*.lock", "refs/**/*.lock", "reftable/*.lock")
_SECONDS_TO_LOCK = 3


class Repository:
    """The repository at the root of a workspace. One that lies further up is never touched."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._environment = {k: v for k, v in os.environ.items() if k not in _ELSEWHERE}
        self._environment["GIT_CEILING_DIRECTORIES"] = str(root.parent)

    def exists(self) -> bool:
        return (self.root / ".git").exists()

    def require_idle(self) -> None:
        """Refuse to go on in the middle of something that the reader has begun in git."""
        history.require_git()
        if not self.exists():
            return
        folder = self.root / self._text("rev-parse", "--git-dir")
        for mark, name in _UNFINISHED.items():
            # In a reftable repository, some of these are not files.
            if (folder / mark).exists() or (mark.isupper() and self._resolve(mark)):
                raise CourseError(
                    f"a git {name} is in progress: finish it, or run `git {name} --abort`"
                )
        if unmerged := self._text("ls-files", "--unmerged"):
            path = unmerged.splitlines()[0].partition("\t")[2]
            raise CourseError(f"{path} has git conflicts: mend it, then `git add` it")

    def remove_our_locks(self) -> None:
        """Remove the locks that a git of ours held when it was killed. Any others stay.

        `_run` stamps the scratch folder as it starts git, so ours date from just after the stamp.
        """
        with suppress(FileNotFoundError):
            started = (self.root / SCRATCH).stat().st_mtime
            for lock in [path for name in _LOCKS for path in self.root.glob(f".git/{name}")]:
                if 0 <= lock.stat().st_mtime - started <= _SECONDS_TO_LOCK:
                    lock.unlink()

    def is_at(self, commit: str) -> bool:
        return self._resolve("HEAD") == self._resolve(commit)

    def descends_from(self, commit: str) -> bool:
        shared = self._text("merge-base", "HEAD", commit, check=False)
        return bool(shared) and shared == self._resolve(commit)

    def create(self, course: Course, lesson: Lesson) -> None:
        """Give an unpacked zip the repository that `course checkout --starter` would have."""
        commits = history.tags(course)
        commits += history.branch(course, history.BRANCH, lesson, starter=True)
        with tempfile.TemporaryDirectory(dir=self.root / SCRATCH) as scratch:
            made = Path(scratch, "workspace")
            history.make_repository(made, commits)
            history.plain_git(made, "read-tree", "HEAD")
            (made / ".git").rename(self.root / ".git")

    def given(self, lesson: Lesson) -> Files | None:
        """The lesson's checkpoint as this workspace got it. The course may have changed since."""
        files = self.files_at(_given_ref(lesson)) or self.files_at(f"refs/tags/{lesson.tag}")
        return files and {path: data for path, data in files.items() if path not in FURNISHINGS}

    def files_at(self, revision: str) -> Files | None:
        """The files of a revision, if there is such a one."""
        if revision.startswith("-") or not (tree := self._resolve(revision)):
            return None
        entries = [line.split(b"\t", 1) for line in self._run("ls-tree", "-rz", tree).split(b"\0")]
        blobs = {os.fsdecode(it[1]): it[0].split()[2] for it in entries if b" blob " in it[0]}
        stream = io.BytesIO(self._run("cat-file", "--batch", stdin=b"\n".join(blobs.values())))
        return {path: stream.read(int(stream.readline().split()[2]) + 1)[:-1] for path in blobs}

    def note_given(self, course: Course, lesson: Lesson) -> None:
        """Remember the lesson's checkpoint for `given`, unless its tag says the same."""
        files = course.checkpoint(lesson.number)
        if self.given(lesson) != files:
            message = f"Lesson {lesson.number:02}, as `course next` added it\n"
            commit = history.commit(_given_ref(lesson), None, lesson.number, message, files)
            self._run("fast-import", "--force", "--quiet", "--done", stdin=commit + b"done\n")

    def attach(self) -> str | None:
        """If HEAD is detached, where commits are easily lost, start a branch and give its name."""
        if self._text("symbolic-ref", "--quiet", "HEAD", check=False):
            return None
        names = (f"my-work-{number}" if number > 1 else "my-work" for number in count(1))
        name = next(name for name in names if not self._text("for-each-ref", f"refs/heads/{name}"))
        self._run("update-ref", f"refs/heads/{name}", "HEAD", "")
        self._run("symbolic-ref", "HEAD", f"refs/heads/{name}")
        return name

    def commit(self, message: str, paths: Iterable[str] = ()) -> str:
        """Commit whatever has changed, and `paths` even if git ignores them. Give HEAD's hash."""
        old = self._resolve("HEAD^{tree}")
        staged = self._text("write-tree")
        tree = self._tree_of_files(staged, paths)
        # A version that was staged and then edited again exists nowhere but in the index.
        if staged not in (old, tree) and self._text("ls-files"):
            self._commit_tree(staged, f"{message} (as staged)")
            old = staged
        self._run("read-tree", tree)
        if tree != old:
            self._commit_tree(tree, message)
        self._run("update-index", "-q", "--refresh", check=False)
        return self._text("rev-parse", "--short", "HEAD")

    def _tree_of_files(self, staged: str, paths: Iterable[str]) -> str:
        """A new index is used, since the real one may have been told to overlook some files."""
        present = [path for path in paths if os.path.lexists(self.root / path)]
        with tempfile.TemporaryDirectory(prefix="ply-index-") as scratch:
            index = {"GIT_INDEX_FILE": str(Path(scratch, "index"))}
            self._run("read-tree", staged, extra=index)
            self._run("add", "--all", "--ignore-errors", extra=index, check=False)
            listing = b"".join(os.fsencode(path) + b"\0" for path in present)
            self._run("update-index", "--add", "-z", "--stdin", stdin=listing, extra=index)
            return self._run("write-tree", extra=index).decode().strip()

    def _commit_tree(self, tree: str, message: str) -> None:
        parent = self._resolve("HEAD")
        nobody = {}
        for role in ("AUTHOR", "COMMITTER"):
            if not self._text("var", f"GIT_{role}_IDENT", check=False):
                nobody[f"GIT_{role}_NAME"] = "Reader"
                nobody[f"GIT_{role}_EMAIL"] = "reader@ply-by-ply.invalid"
        command = ["commit-tree", "--no-gpg-sign", *(["-p", parent] if parent else []), tree]
        made = self._run(*command, stdin=f"{message}\n".encode(), extra=nobody).decode().strip()
        self._run("update-ref", "-m", f"course: {message}", "HEAD", made, parent)

    def _resolve(self, name: str) -> str:
        return self._text("rev-parse", "--quiet", "--verify", name, check=False)

    def _text(self, *arguments: str, check: bool = True) -> str:
        return os.fsdecode(self._run(*arguments, check=check)).strip()

    def _run(
        self,
        *arguments: str,
        stdin: bytes = b"",
        extra: dict[str, str] | None = None,
        check: bool = True,
    ) -> bytes:
        command = ["git", *(part for each in _SETTINGS for part in ("-c", each)), *arguments]
        settings = self._environment | (extra or {})
        with suppress(FileNotFoundError):
            os.utime(self.root / SCRATCH)
        done = subprocess.run(
            command, cwd=self.root, env=settings, input=stdin, capture_output=True
        )
        if done.returncode and check:
            raise CourseError(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace')}")
        return done.stdout


def _given_ref(lesson: Lesson) -> str:
    return f"refs/course/{lesson.tag}"
