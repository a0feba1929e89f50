"""Makes a new workspace: a git repository of the checkpoints, laid out at one lesson."""

import tempfile
from pathlib import Path

from coursekit.build.publish import names_in, publish
from coursekit.checking.validation import validate
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson
from coursekit.workspace import history


def checkout(course: Course, lesson: Lesson, target: Path, *, starter: bool = False) -> None:
    """Make `target` a workspace at `lesson`, with a tag for every lesson of the course."""
    if names_in(target):
        raise CourseError(f"{target} already has files in it: choose a new or empty folder")
    history.require_git()
    validate(course)
    commits = history.tags(course) + history.branch(course, history.BRANCH, lesson, starter=starter)
    with tempfile.TemporaryDirectory(prefix="ply-checkout-") as scratch:
        repository = Path(scratch, "workspace")
        history.make_repository(repository, commits)
        history.plain_git(repository, "read-tree", "--reset", "-u", "HEAD")
        publish(repository, target)
