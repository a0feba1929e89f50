"""`course next`: adds the next lesson to a workspace, and keeps the reader's own code."""

from coursekit.checking.runner import show_tests
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson
from coursekit.workspace import journal
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.given import as_given, with_todays_answers
from coursekit.workspace.merge import Outcome, combine
from coursekit.workspace.namesakes import namesakes
from coursekit.workspace.progress import unwritten_before
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import in_style_of, same


def advance(work: Coursework, *, force: bool) -> int:
    """Add the next lesson, if this one's tests pass or `force` is set. Give the exit status."""
    course, present = work.course, work.lesson
    if work.resumed == _start_of(present):  # It is the same command again, and now it is done.
        _welcome(work, present)
        return 0
    if present == course.lessons[-1]:
        raise CourseError(f"lesson {present.number:02} is the last: there is no next one")
    Repository(work.root).require_idle()
    if not force and show_tests(work.root, ["-q", present.folder]):
        print(f"\nThe tests of lesson {present.number:02} do not pass, so nothing has changed.")
        print("Try `course hint`, or go on with your code as it is: `course next --force`.")
        return 1

    lesson = course.lesson(present.number + 1)
    with work.changing() as repository:
        changes, outcomes = _changes(work, lesson)
        repository.note_given(course, lesson)

        def report(saved: str) -> list[str]:
            return [line for path in outcomes for line in outcomes[path].report(path, saved)]

        before = f"My work on lesson {present.number:02}"
        journal.change(work.root, changes, before, _start_of(lesson), report)
    _welcome(work, lesson)
    return 0


def _changes(work: Coursework, lesson: Lesson) -> tuple[journal.Changes, dict[str, Outcome]]:
    starter = work.course.starter(lesson.number)
    given = as_given(work, starter)
    changes: dict[str, bytes | None] = {}
    outcomes = {}
    for path in sorted(given | starter):
        base, readers, ours = given.get(path), work.read(path), starter.get(path)
        if same(readers, ours):
            continue
        if readers is None or ours is None:
            if readers is None or same(readers, base):
                changes[path] = ours
        elif same(readers, base):
            changes[path] = in_style_of(readers, ours)
        elif not same(base, ours):
            blank = [each.function for each in lesson.exercises if each.file == path]
            base = with_todays_answers(work, path, base or b"")
            outcomes[path] = combine(path, base, readers, ours, blank)
            changes[path] = outcomes[path].content
    return changes, outcomes


def _start_of(lesson: Lesson) -> str:
    return f"Start lesson {lesson.number:02}: {lesson.title}"


def _welcome(work: Coursework, lesson: Lesson) -> None:
    for each, state in unwritten_before(work, lesson).items():
        print(f"Later tests may need {each.function} in {each.file}, which is {state}.")
    for line in namesakes(work, lesson):
        print(line)
    print(f"\nYou are at lesson {lesson.number:02}, {lesson.title}.")
    for exercise in lesson.exercises:
        print(f"  write {exercise.function} in {exercise.file}")
