"""Finds measured data that a checkpoint's searches have since stopped matching."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from coursekit.build.compile.native import native_files
from coursekit.checking.runner import RunError, output_of
from coursekit.model.course import DATA, Course
from coursekit.model.errors import CourseError
from coursekit.model.files import under
from coursekit.model.manifest import Lesson, first_problem

KEY = "measured with"
# It is read and not imported, because it imports the engine.
_FINGERPRINT = Path(__file__).with_name("fingerprint.py")


class _Stamp(BaseModel):
    command: str
    searches: dict[str, str]


@dataclass(frozen=True)
class Measured:
    """That the searches behind a data file still behave as they did when it was written."""

    course: Course
    lesson: Lesson
    path: str
    stamp: _Stamp

    @property
    def text(self) -> str:
        return f"the searches match {Path(self.path).name}"

    def refute(self) -> RunError | None:
        """What has changed, or None if nothing has."""
        files = native_files(under("engine", self.course.checkpoint(self.lesson.number)))
        files[_FINGERPRINT.name] = _FINGERPRINT.read_bytes()
        try:
            output = output_of(files, [_FINGERPRINT.name, *self.stamp.searches])
        except RunError as error:
            return error
        found = json.loads(output.splitlines()[-1])
        changed = [
            f"{search} ({found[search]['error']})" if "error" in found[search] else search
            for search, signature in self.stamp.searches.items()
            if found[search].get("signature") != signature
        ]
        if not changed:
            return None
        return RunError(
            f"the checkpoint of {self.lesson.slug} has changed the moves, scores or node counts "
            f"of {'; '.join(changed)}. Measure again with `{self.stamp.command}`",
            "",
        )


def measured(course: Course, lesson: Lesson) -> Iterator[Measured]:
    """The signed data named after a lesson. The last lesson also answers for all other data."""
    slugs = {each.slug for each in course.lessons}
    for file in sorted((course.root / DATA).glob("*.json")):
        owner = file.stem if file.stem in slugs else course.lessons[-1].slug
        path = f"{DATA}/{file.name}"
        if owner == lesson.slug and (stamp := _stamp(file, path)):
            yield Measured(course, lesson, path, stamp)


def _stamp(file: Path, path: str) -> _Stamp | None:
    try:
        data = json.loads(file.read_bytes())
        return _Stamp.model_validate(data[KEY]) if isinstance(data, dict) and KEY in data else None
    except ValidationError as error:
        raise CourseError(f"{path}: {KEY}: {first_problem(error)}") from error
    except ValueError as error:
        raise CourseError(f"{path} is not JSON: {error}") from error
