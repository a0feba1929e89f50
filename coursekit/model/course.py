"""The course: its lessons, and the checkpoints and starters derived from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from coursekit.model.errors import CourseError
from coursekit.model.files import Files, pxd_of, read_folder, under
from coursekit.model.manifest import MANIFEST, Exercise, Lesson, read_lesson
from coursekit.model.source import Source

PACKAGE = Path(__file__).resolve().parents[1]
CARRIED = PACKAGE / "carried"
"""Where a wheel has the course: see hatch_build.py."""

DATA = "docs/data"
SUPPORT = "lessons/support"
PROJECT = "project"
PYTEST_INI = b"""\
[pytest]
pythonpath = .
testpaths = lessons
addopts = --import-mode=importlib
"""


@dataclass(frozen=True)
class Course:
    """A folder with `engine/` and `lessons/`. Its files are read once, when first needed."""

    root: Path
    lessons: tuple[Lesson, ...]
    _checkpoints: dict[int, Files] = field(default_factory=dict, compare=False, repr=False)
    later: tuple[Lesson, ...] = ()
    """The lessons that `through` has left out."""
    withheld: Lesson | None = None
    """The lesson whose answers a site must not show."""

    @classmethod
    def load(cls, root: Path | None = None) -> "Course":
        """Read the manifests in `root`, or else those of the course that `find_root` finds."""
        root = (root or find_root()).resolve()
        folders = sorted(
            folder
            for folder in root.glob("lessons/*/")
            if (folder / MANIFEST).exists() or (folder.name[0].isdigit() and folder.is_dir())
        )
        if not folders:
            raise CourseError(f"{root} holds no course: there is no lessons/*/{MANIFEST}")
        lessons = tuple(read_lesson(folder) for folder in folders)
        for number, lesson in enumerate(lessons):
            if lesson.number != number:
                raise CourseError(
                    f"{lesson.manifest_path}: lessons count up from 00, so this must be {number:02}"
                )
        return cls(root, lessons)

    def through(self, name: int | str, *, withhold: bool = False) -> "Course":
        """The course as far as one lesson. Its checkpoints are those of the whole."""
        last = self.lesson(name)
        lessons, later = self.lessons[: last.number + 1], self.lessons[last.number + 1 :]
        withheld = last if withhold and last.exercises else None
        return replace(self, lessons=lessons, later=later + self.later, withheld=withheld)

    @cached_property
    def whole(self) -> "Course":
        return replace(self, lessons=self.lessons + self.later, later=(), withheld=None)

    @property
    def is_installed(self) -> bool:
        """Whether this is the copy inside the installed package, where nothing may be written."""
        return self.root == CARRIED

    def lesson(self, name: int | str) -> Lesson:
        """The lesson called 5, "5", "05" or "05-minimax"."""
        for lesson in self.lessons:
            if str(name) in (str(lesson.number), f"{lesson.number:02}", lesson.slug):
                return lesson
        last = self.lessons[-1]
        raise CourseError(
            f"there is no lesson {name!r}: give a number from 0 to {last.number}, "
            f"or a name such as {last.slug}"
        )

    def parts(self) -> list[tuple[str | None, list[Lesson]]]:
        """Each part's title and lessons. Lessons that come before any part have no title."""
        parts: list[tuple[str | None, list[Lesson]]] = []
        for lesson in self.lessons:
            if lesson.part or not parts:
                parts.append((lesson.part, []))
            parts[-1][1].append(lesson)
        return parts

    def checkpoint(self, number: int) -> Files:
        """The engine as lesson `number` leaves it, with the tests so far and pytest's settings."""
        number = self.lesson(number).number
        if number not in self._checkpoints:
            self._checkpoints[number] = self._assemble(number)
        return dict(self._checkpoints[number])

    def _assemble(self, number: int) -> Files:
        files = {"pytest.ini": PYTEST_INI}
        for lesson in self.lessons[: number + 1]:
            for file in lesson.files:
                files.pop(pxd_of(file.path), None)
                files |= self._version(file.path, lesson)
            files |= self._directly_in(lesson.folder)
            files.pop(lesson.manifest_path, None)
            files |= self.project_files(lesson)
        files |= self._directly_in("lessons")
        files |= under(SUPPORT, self.files)
        return dict(sorted(files.items()))

    def starter(self, number: int, exercises: Iterable[Exercise] | None = None) -> Files:
        """The checkpoint with the lesson's exercises blank, or only those given."""
        files = self.checkpoint(number)
        lesson = self.lesson(number)
        for exercise in lesson.exercises if exercises is None else exercises:
            if exercise.file not in files:
                raise CourseError(
                    f"{lesson.manifest_path}: {exercise.file} is not in this lesson's checkpoint"
                )
            source = Source(exercise.file, files[exercise.file])
            files[exercise.file] = source.blanked([exercise.function])
        return files

    def alone(self, lesson: Lesson) -> Files:
        """The lesson's checkpoint without the other lessons' tests."""
        others = tuple(f"{each.folder}/" for each in self.lessons if each != lesson)
        files = self.checkpoint(lesson.number)
        return {path: data for path, data in files.items() if not path.startswith(others)}

    def shown(self, lesson: Lesson) -> Files:
        """The lesson's source as a site may show it: the starter, if its answers are withheld."""
        return (self.starter if lesson == self.withheld else self.checkpoint)(lesson.number)

    @cached_property
    def files(self) -> Files:
        """Everything in the course's `engine/` and `lessons/`."""
        return read_folder(self.root, "engine") | read_folder(self.root, "lessons")

    def project_files(self, lesson: Lesson) -> Files:
        """What a lesson's `project/` folder lays at the root of its checkpoint and later ones."""
        folder = f"{lesson.folder}/{PROJECT}"
        found = under(folder, self.files)
        return {path.removeprefix(f"{folder}/"): content for path, content in found.items()}

    def listings(self, path: str) -> list[Lesson]:
        """The lessons that list an engine file: the first adds it and the others change it."""
        return list(self._listings.get(path, ()))

    @cached_property
    def _listings(self) -> dict[str, list[Lesson]]:
        listings: dict[str, list[Lesson]] = {}
        for lesson in self.lessons + self.later:
            for file in lesson.files:
                listings.setdefault(file.path, []).append(lesson)
        return listings

    def homes(self, path: str, lesson: Lesson) -> list[str]:
        """Where the course keeps each version of `path`, from `lesson` on: drafts, then engine/."""
        drafts = [each for each in self.listings(path)[:-1] if each.number >= lesson.number]
        return [f"{each.folder}/{path}" for each in drafts] + [path]

    def _version(self, path: str, lesson: Lesson) -> Files:
        """A file that `lesson` lists, as it stands there, with its `.pxd` if it has one."""
        homes = self.homes(path, lesson)
        if homes[0] not in self.files:
            reason = "is listed but does not exist"
            if len(homes) > 1:
                reason = f"changes in a later lesson, so it needs a draft at {homes[0]}"
            raise CourseError(f"{lesson.manifest_path}: {path} {reason}")
        version = {path: self.files[homes[0]]}
        declarations = [pxd_of(home) for home in homes if pxd_of(home) in self.files]
        if declarations:
            version[pxd_of(path)] = self.files[declarations[0]]
        return version

    def _directly_in(self, folder: str) -> Files:
        return {p: data for p, data in self.files.items() if p.rpartition("/")[0] == folder}


def is_course(folder: Path) -> bool:
    return any(folder.glob(f"lessons/*/{MANIFEST}"))


def find_root() -> Path:
    """The course that the current folder lies in, or else the one that `coursekit` came with."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if is_course(folder):
            return folder
    return CARRIED if CARRIED.is_dir() else PACKAGE.parent
