"""A workspace together with the course that it follows: its lesson, exercises and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Exercise, Lesson
from coursekit.workspace import Workspace, journal
from coursekit.workspace.repository import Repository


@dataclass(frozen=True)
class Coursework:
    root: Path
    course: Course
    lesson: Lesson
    resumed: str | None = None

    @classmethod
    def open(cls) -> "Coursework":
        """The workspace that the current folder lies in."""
        workspace = Workspace.require()
        course = Course.load()
        number = min(workspace.lesson, course.lessons[-1].number)
        while number and not _has_arrived(workspace.root, course, number):
            number -= 1
        return cls(workspace.root, course, course.lesson(number), workspace.resumed)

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

    def exercises_so_far(self) -> dict[Exercise, Lesson]:
        """This lesson's exercises and all the earlier ones, in order, each with its lesson."""
        lessons = self.course.lessons[: self.lesson.number + 1]
        return {exercise: lesson for lesson in lessons for exercise in lesson.exercises}

    @contextmanager
    def changing(self) -> Iterator[Repository]:
        """A block for `journal.change`. It gives the repository, made now for an unpacked zip."""
        repository = Repository(self.root)
        repository.require_idle()
        with journal.changing(self.root):
            if not repository.exists():
                repository.create(self.course, self.lesson)
                print("This folder had no git repository, so it has been given one.")
            yield repository


def _has_arrived(root: Path, course: Course, number: int) -> bool:
    """Whether half of a lesson's new files are here: one stray test does not make a lesson."""
    added = course.checkpoint(number).keys() - course.checkpoint(number - 1).keys()
    here = [path for path in added if (root / path).exists()]
    return 2 * len(here) >= len(added) and (root / course.lesson(number).folder).is_dir()
