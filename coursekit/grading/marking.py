"""Decides which of a submission's exercises are solved.

Tests belong to a lesson and not to an exercise. So the student's answers are first tested together.
If that fails, each is tested alone, among ours.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from coursekit.grading import submissions
from coursekit.grading.exam import Exam
from coursekit.grading.script import Script
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Exercise, Lesson

_ALONE = "\n(Tested with our answers in place of your other exercises.)"


@dataclass(frozen=True)
class Marked:
    submission: str
    faults: dict[Exercise, str]
    """Each exercise that is not solved, with what to tell the student."""
    problem: str | None = None
    """Why nothing could be tested."""


def mark(course: Course, lesson: Lesson, exam: Exam, submission: Path) -> Marked:
    wanted = dict.fromkeys(each.file for each in lesson.exercises)
    try:
        script = Script(course, lesson, submissions.read(submission, wanted))
        written = [each for each in lesson.exercises if each not in script.faults]
        failed = {
            it: script.without_ours(said) for it, said in _test(exam, script, written).items()
        }
    except (CourseError, OSError, RecursionError) as error:
        problem = re.sub(f"^{re.escape(str(submission))} ", "it ", str(error))
        return Marked(str(submission), dict.fromkeys(lesson.exercises, problem), problem)
    return Marked(str(submission), script.faults | failed)


def _test(exam: Exam, script: Script, written: list[Exercise]) -> dict[Exercise, str]:
    if not written:
        return {}
    together = exam.run(script.with_only(written))
    if not together.message:
        return {}
    running = [it for frame in together.stack for it in written if frame == _frame_of(it)]
    files = [path for path, name in together.stack if name == "<module>"]
    # A file that never finishes loading would use up the time once for each of its exercises.
    stuck = {each: together.message for each in written if each.file in files[:1]}
    if stuck and not running and "still running after" in together.message:
        return stuck | _test(exam, script, [each for each in written if each not in stuck])
    suspect = (running or written[::-1])[0]

    def alone(exercises: list[Exercise]) -> dict[Exercise, str]:
        runs = {each: exam.run(script.with_only([each])) for each in exercises}
        return {each: run.message + _ALONE for each, run in runs.items() if run.message}

    if failed := alone([each for each in written if each != suspect]):
        return failed | alone([suspect])
    return {suspect: together.message}


def _frame_of(exercise: Exercise) -> tuple[str, str]:
    return exercise.file, exercise.function.rpartition(".")[2]
