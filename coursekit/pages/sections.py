"""The generated sections of a lesson's page, and the syllabus."""

import difflib
import posixpath
import re

from coursekit.checking.runner import PYTEST, output_of
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, under
from coursekit.model.manifest import EngineFile, Exercise, Lesson
from coursekit.pages import markup
from coursekit.pages.commands import terminal_commands
from coursekit.pages.markup import blocks, code, counted, division, folded

_MOST_GIVEN_FILES_IN_VIEW = 4


def page_of(lesson: Lesson) -> str:
    """The lesson's page, as a path inside `docs/`."""
    return f"lessons/{lesson.slug}.md"


def syllabus(course: Course, page: str) -> str:
    """Every lesson with its summary, linked from `page`, under the title of its part."""
    sections = []
    for title, lessons in course.parts():
        items = []
        for lesson in lessons:
            link = posixpath.relpath(f"/{page_of(lesson)}", posixpath.dirname(f"/{page}"))
            items.append(f"- [{lesson.label}]({link}) {' '.join(lesson.summary.split())}")
        sections += [f"### {title}" if title else "", division("ply-syllabus", "\n".join(items))]
    return blocks(*sections)


def build_it(course: Course, lesson: Lesson) -> str:
    """What the lesson adds, its exercises, the editor, and how to work in a terminal instead."""
    exercises = [_exercise(number, each) for number, each in enumerate(lesson.exercises, 1)]
    editor = f'<div><lesson-editor lesson="{lesson.number}"></lesson-editor></div>'
    return blocks(
        _files(course, lesson),
        *exercises,
        editor if exercises else "",
        "To work in a terminal, with an editor of your own:",
        terminal_commands(course, lesson),
    )


def done_when(course: Course, lesson: Lesson) -> str:
    """The command that tests the lesson, and how many tests it runs."""
    # Without the other lessons' tests, so that an edit to one of those does not count these again.
    files = course.alone(lesson)
    has_tests = any(path.startswith(f"{lesson.folder}/test_") for path in files)
    listing = output_of(files, [*PYTEST, "--collect-only", "-q"]) if has_tests else ""
    own = len(re.findall(r"^lessons/\S+::", listing, re.MULTILINE))
    if not own:
        raise CourseError(f"{lesson.folder} has no tests")
    verdict = f"This reports **{own} passed**, the same tests that **Run tests** runs in the page."
    if lesson.number:
        verdict += " `course test` runs the earlier lessons' tests too."
    return blocks(code(f"pytest {lesson.folder}", "sh"), verdict)


def answer_key(course: Course, lesson: Lesson) -> str:
    """What the lesson changes in the engine, folded away. The first has only its starter before."""
    if lesson == course.withheld:
        return markup.WITHHELD
    if lesson.number:
        before = course.checkpoint(lesson.number - 1)
        command = f"git diff {course.lesson(lesson.number - 1).tag}...{lesson.tag}"
        note = "In your checkout this shows the changes below, with the tests and `.pxd` files too."
    else:
        before = course.starter(lesson.number)
        command = f"git diff HEAD {lesson.tag}"
        note = "In a checkout of the starter, this shows the changes below."
    after = under("engine", course.checkpoint(lesson.number))
    paths = [file.path for file in _exercise_files_first(lesson)]
    diffs = [_diff(path, before, after) for path in paths if before.get(path) != after[path]]
    body = blocks(code(command, "sh"), note, *diffs)
    return folded("ply-answer-key", f"Show the answer key for lesson {lesson.number:02}", body)


def _exercise_files_first(lesson: Lesson) -> list[EngineFile]:
    written = {exercise.file for exercise in lesson.exercises}
    return sorted(lesson.files, key=lambda file: file.path not in written)


def _files(course: Course, lesson: Lesson) -> str:
    written = {exercise.file for exercise in lesson.exercises}
    yours, given = [], []
    for file in lesson.files:
        action = "new" if course.listings(file.path)[0] == lesson else "changed"
        if file.path in written:
            yours.append([f"`{file.path}`", f"**You write** ({action})", file.purpose])
        else:
            given.append([f"`{file.path}`", f"Given ({action})", file.purpose])
    if len(given) <= _MOST_GIVEN_FILES_IN_VIEW:
        return _file_table(yours + given)
    summary = f"{counted(len(given), 'file')} that you are given"
    return blocks(_file_table(yours), folded("ply-given", summary, _file_table(given)))


def _file_table(rows: list[list[str]]) -> str:
    return division("ply-files", markup.table(["File", "Action", "Purpose"], rows)) if rows else ""


def _exercise(number: int, exercise: Exercise) -> str:
    # Each hint holds the next, so they can only be opened in order.
    hints = ""
    for index, hint in reversed(list(enumerate(exercise.hints, 1))):
        hints = folded("ply-hint", f"Hint {index} of {len(exercise.hints)}", blocks(hint, hints))
    title = f"**Exercise {number}.** `{exercise.function}` in `{exercise.file}`"
    return division("ply-exercise", blocks(title, exercise.task, hints))


def _diff(path: str, before: Files, after: Files) -> str:
    try:
        old, new = (files.get(path, b"").decode().splitlines() for files in (before, after))
    except UnicodeDecodeError:
        return f"`{path}` is a binary file of {counted(len(after[path]), 'byte')}."
    hunks = list(difflib.unified_diff(old, new, lineterm=""))[2:]
    return code("\n".join(hunks), "diff", title=path) if hunks else ""
