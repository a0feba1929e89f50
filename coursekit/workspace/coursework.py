"""A workspace together with the course that it follows: its lesson, exercises and files."""

import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Exercise, Lesson
from coursekit.workspace import Workspace
from coursekit.workspace.merge import merge_python
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import as_bytes, as_text

Changes = Mapping[str, bytes | None]
"""New content by path. None removes the file."""


@dataclass(frozen=True)
class Coursework:
    root: Path
    course: Course
    lesson: Lesson

    @classmethod
    def open(cls) -> "Coursework":
        """The workspace that the current folder lies in."""
        workspace = Workspace.require()
        course = Course.load()
        number = min(workspace.lesson, course.lessons[-1].number)
        while number and not _has_arrived(workspace.root, course, number):
            number -= 1
        return cls(workspace.root, course, course.lesson(number))

    def read(self, path: str) -> bytes | None:
        file = self.root / path
        return file.read_bytes() if file.is_file() else None

    def exercises(self, name: str | None) -> list[Exercise]:
        """The exercise with this number or name, here or in an earlier lesson; else all here."""
        if name is None:
            return list(self.lesson.exercises)
        numbered = {str(number): each for number, each in enumerate(self.lesson.exercises, 1)}
        if name in numbered:
            return [numbered[name]]
        for lesson in reversed(self.course.lessons[: self.lesson.number + 1]):
            found = [each for each in lesson.exercises if f".{each.function}".endswith(f".{name}")]
            found = [each for each in found if each.function == name] or found
            if len(found) > 1:
                raise CourseError(f"{name!r} could be {' or '.join(e.function for e in found)}")
            if found:
                return found
        choices = ", ".join(f"{number} ({each.function})" for number, each in numbered.items())
        raise CourseError(f"there is no exercise {name!r}: this lesson has {choices or 'none'}")

    def with_functions(self, path: str, donor: bytes, names: Collection[str]) -> bytes | None:
        """The reader's file with these functions taken from `donor`; None if it cannot be read."""
        content = self.read(path)
        readers, ours = as_text(content) if content else None, as_text(donor)
        if content is None or readers is None or ours is None:
            return None
        merged = merge_python(ours, readers, ours, names)
        return as_bytes(merged.text, content) if merged else None

    def repository(self) -> Repository:
        """The repository, made now if this is an unpacked zip."""
        repository = Repository(self.root)
        repository.require_idle()
        if not repository.exists():
            repository.create(self.course, self.lesson)
            print("This folder had no git repository, so it has been given one.")
        return repository

    def change(self, changes: Changes, before: str, after: str) -> str:
        """Commit the reader's work as `before`, and give its hash. The changes are `after`."""
        for path in changes:
            self._require_room(path)
        repository = self.repository()
        if branch := repository.attach():
            print(f"HEAD was detached, so you are now on a new branch, {branch}.")
        saved = repository.commit(before, changes)
        print(
            f"Your work is safe in commit {saved}: `git show {saved}:FILE` prints any file of it."
        )
        old = {path: self.read(path) for path in changes}
        done = []
        try:
            # The tests go last, as they say which lesson a workspace is at.
            for path in sorted(changes, key=lambda path: path.startswith("lessons/")):
                self._write(path, changes[path])
                done.append(path)
        except BaseException:
            for path in done:
                self._write(path, old[path])
            raise
        repository.commit(after, changes)
        return saved

    def _require_room(self, path: str) -> None:
        file = self.root / path
        if file.is_dir():
            raise CourseError(f"{path} is a folder, where the lesson has a file: move it first")
        for folder in Path(path).parents[:-1]:
            if (self.root / folder).is_file() or (self.root / folder).is_symlink():
                raise CourseError(f"{folder.as_posix()} must be a plain folder: move it first")

    def _write(self, path: str, content: bytes | None) -> None:
        """Replace the file in one step, and never write through a link."""
        file = self.root / path
        if content is None:
            file.unlink(missing_ok=True)
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".ply-", dir=self.root) as scratch:
            draft = Path(scratch, "draft")
            draft.write_bytes(content)
            draft.replace(file)


def _has_arrived(root: Path, course: Course, number: int) -> bool:
    """Whether half of a lesson's new files are here: one stray test does not make a lesson."""
    added = course.checkpoint(number).keys() - course.checkpoint(number - 1).keys()
    here = [path for path in added if (root / path).exists()]
    return 2 * len(here) >= len(added) and (root / course.lesson(number).folder).is_dir()
