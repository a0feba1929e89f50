"""The options of `course grade`, and its work from start to end."""

import json
import math
import os
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, read_folder
from coursekit.model.manifest import Exercise, Lesson

app = typer.Typer()


@app.command()
def grade(
    name: Annotated[str, typer.Argument(metavar="N", help="A lesson: 5, 05 or 05-minimax.")],
    given: Annotated[
        list[Path],
        typer.Argument(metavar="SUBMISSION...", help="A folder, a zip, or a folder of those."),
    ],
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a spreadsheet.")] = None,
    gradescope: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write results.json, for one submission.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
    tests: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A file or a folder of private tests.")
    ] = None,
    points: Annotated[
        str | None, typer.Option(metavar="P,P,...", help="What each exercise is worth, in order.")
    ] = None,
    seconds: Annotated[
        int | None, typer.Option(min=1, max=3600, help="How long one test may take.")
    ] = None,
    memory: Annotated[
        int, typer.Option(min=256, max=1 << 20, metavar="MB", help="What one process may use.")
    ] = 1024,
) -> None:
    """Test students' answers to a lesson, and give points by exercise.

    Their code runs with your rights. This is not a sandbox.
    """
    from coursekit.arena.progress import progress_bar
    from coursekit.grading import reports, submissions
    from coursekit.grading.exam import Exam
    from coursekit.grading.marking import Marked, mark

    course = Course.load()
    lesson = course.lesson(name)
    worth, paths = _worth(lesson, points), []
    for each in given:
        found, others = submissions.find(each.expanduser())
        paths += found
        for other in others:
            print(f"Not a submission: {str(other)!r}", file=sys.stderr)
    for out in filter(None, (csv, gradescope)):
        if out.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
            raise CourseError(f"{out} cannot be written: give a file in a folder that exists")
    if gradescope and len(paths) > 1:
        problem = f"--gradescope takes one submission, and here are {len(paths)}"
        # The file is all that the student will see.
        unmarked = Marked(str(given[0]), dict.fromkeys(worth, problem), problem)
        reports.write_gradescope(gradescope, reports.row_of(unmarked, worth), worth)
        raise CourseError(problem)

    exam = Exam(course, lesson, _private(course, tests) if tests else {}, seconds, memory)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    # Students' code draws warnings as it is compiled, which say nothing to the teacher.
    quiet = warnings.catch_warnings(action="ignore")
    with quiet, progress_bar(len(paths)) as (bar, task), closing(exam):
        try:
            marks = [pool.submit(mark, course, lesson, exam, path) for path in paths]
            for _ in as_completed(marks):
                bar.advance(task)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    rows = [reports.row_of(each.result(), worth) for each in marks]
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        reports.print_table(rows)
    if csv:
        reports.write_csv(csv, rows, worth)
    if gradescope:
        reports.write_gradescope(gradescope, rows[0], worth)


def _worth(lesson: Lesson, points: str | None) -> dict[Exercise, float]:
    if not lesson.exercises:
        raise CourseError(f"lesson {lesson.number:02} has no exercises to grade")
    try:
        numbers = [1.0] * len(lesson.exercises) if points is None else points.split(",")
        worth = dict(zip(lesson.exercises, map(float, numbers), strict=True))
        if all(0 <= each < math.inf for each in worth.values()):
            return worth
    except ValueError:
        pass
    names = ",".join(each.function for each in lesson.exercises)
    raise CourseError(f"--points takes a number, from 0 up, for each of {names}: not {points}")


def _private(course: Course, path: Path) -> Files:
    for folder in ("docs", "engine", "lessons"):
        if path.resolve().is_relative_to(course.root / folder):
            raise CourseError(f"{path} lies in {folder}/, which the site publishes: move it out")
    if not path.is_dir():
        return {f"test_{path.stem.removeprefix('test_')}.py": path.read_bytes()}
    if not (files := read_folder(path, "")):
        raise CourseError(f"{path} holds no tests")
    return files
