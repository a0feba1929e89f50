"""The measured figures that the lessons quote: lesson_NN.py here writes docs/data/SLUG.json."""

import os
import subprocess
import sys
from pathlib import Path

from coursekit.build.native import native_tree
from coursekit.course import Course
from coursekit.errors import CourseError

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
        path = [str(native_tree(course.checkpoint(lesson.number))), str(course.root)]
        out = course.root / "docs" / "data" / f"{lesson.slug}.json"
        subprocess.run(
            [sys.executable, "-P", "-m", "bench.figures", f"{lesson.number:02}", str(out)],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(path)},
            check=True,
        )
