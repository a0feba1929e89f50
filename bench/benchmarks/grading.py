"""`grading`: a class's submissions, against running their tests one after another.

`grading` makes zips of lesson 08, as **Download my work** does, and no two are the same. Of every
20, one has an endless loop, three have one of the lesson's wrong answers, and the rest are right.
It times `course grade` on 60 and on 600, with its usual limits. The allowance for 60 is one time
limit and 60 plain runs: `pytest` on that lesson's folder, in a workspace that has run it before.
"""

import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.archive import zip_bytes
from coursekit.build.cache import unpacked
from coursekit.build.tools import run_tool
from coursekit.checking.answers import other_solution, wrong_answers
from coursekit.grading.exam import Exam
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.source import Source

LESSON, CLASS = 8, 60


def timed(arguments: Sequence[str | Path], folder: Path) -> tuple[float, str]:
    start = time.perf_counter()
    printed = run_tool([sys.executable, "-m", *arguments], "a timed command failed", folder)
    return time.perf_counter() - start, printed


def grade(course: Course, size: int) -> float:
    lesson = course.lesson(LESSON)
    first, wrong = lesson.exercises[0], wrong_answers(course, lesson)
    right = course.checkpoint(LESSON), other_solution(course, lesson)
    loop = Source(first.file, right[0][first.file]).with_body(first.function, "while True: pass")
    with TemporaryDirectory() as folder:
        for student in range(size):
            files = dict(right[student % 2])
            if student % 20 == 19:
                files[first.file] = loop
            elif student % 20 in (4, 9, 14):
                files = dict(wrong[student // 5 % len(wrong)].files)
            files[first.file] += b"# Student %d\n" % student
            work = zip_bytes({f"{lesson.tag}/{path}": data for path, data in files.items()})
            Path(folder, f"{student:03}.zip").write_bytes(work)
        seconds, printed = timed(["coursekit", "grade", lesson.slug, folder, "--json"], ROOT)
    points = [row["points"] for row in json.loads(printed)]
    if points != [1 if student % 5 == 4 else 2 for student in range(size)]:
        raise CourseError(f"the marks are wrong: {points}")
    return seconds


def measure() -> Values:
    course = Course.load(ROOT)
    lesson = course.lesson(LESSON)
    limit = Exam(course, lesson, {}, None, 1024).seconds
    with unpacked(course.checkpoint(LESSON)) as root:
        runs = [timed(["pytest", "-q", lesson.folder], root)[0] for _ in range(CLASS + 1)]
    plain, few, many = sum(runs[1:]), grade(course, CLASS), grade(course, 10 * CLASS)
    figures = {"plain": plain, "limit": limit, "few": few, "many": many}
    return figures | {"share": few / (plain + limit), "growth": many / few}


BENCHMARK = Benchmark(
    "grading",
    measure,
    [
        Figure("plain", "60 plain runs of lesson 08's tests", "{:.1f} s"),
        Figure("limit", "The time limit", "{:.0f} s"),
        Figure("few", "Grading 60 submissions", "{:.1f} s"),
        Figure("many", "Grading 600", "{:.0f} s"),
        Figure("share", "Grading 60, against 60 plain runs and a limit", "{:.2f} times", at_most=1),
        Figure("growth", "Grading 600, against 60", "{:.1f} times", at_most=11),
    ],
)
