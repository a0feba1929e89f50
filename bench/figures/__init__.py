"""The measured figures that the lessons quote: lesson_NN.py here writes docs/data/SLUG.json."""

import os
import subprocess
import sys
from pathlib import Path

from coursekit.build.compile.native import native_tree
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import under
from coursekit.model.manifest import Lesson

HERE = Path(__file__).parent


def regenerate(prefix: str = "") -> None:
    """Measure again for each lesson whose slug starts with `prefix`, on its own checkpoint."""
    course = Course.load()
    lessons = [
        lesson
        for lesson in course.lessons
        if lesson.slug.startswith(prefix) and (HERE / f"lesson_{lesson.number:02}.py").exists()
    ]
    if not lessons:
        raise CourseError(f"no lesson with figures starts with {prefix!r}")
    for lesson in lessons:
        print(f"Measuring the figures of {lesson.slug}", file=sys.stderr)
        number = f"{lesson.number:02}"
        module, command = f"bench.figures.lesson_{number}", f"make bench ONLY=figures-{number}"
        record(course, lesson, module, lesson.slug, command)


def record(course: Course, lesson: Lesson, module: str, name: str, command: str) -> None:
    """Write what a module's `measure` returns, on a lesson's compiled checkpoint, to NAME.json."""
    tree = native_tree(under("engine", course.checkpoint(lesson.number)))
    out = course.root / "docs" / "data" / f"{name}.json"
    done = subprocess.run(
        [sys.executable, "-P", "-m", "bench.figures", module, str(out), command],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(tree), str(course.root)])},
        check=False,
    )
    if done.returncode:
        raise CourseError(f"{name} could not be measured, so {out.name} is as it was")
