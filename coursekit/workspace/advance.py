"""`course next`: adds the next lesson to a workspace, and keeps the reader's own code."""

from collections.abc import Collection
from dataclasses import dataclass, field

from coursekit.checking.runner import show_tests
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder
from coursekit.model.source import Source
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.merge import merge_lines, merge_python
from coursekit.workspace.progress import UNWRITTEN, state_on_sight
from coursekit.workspace.released import untouched
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import as_bytes, as_text, same


@dataclass(frozen=True)
class _Outcome:
    """What becomes of a file that both the reader and the next lesson have changed."""

    content: bytes
    notes: list[str] = field(default_factory=list)
    gave_way: bool = False


def advance(work: Coursework, *, force: bool) -> int:
    """Add the next lesson, if this one's tests pass or `force` is set. Give the exit status."""
    course, present = work.course, work.lesson
    if present == course.lessons[-1]:
        raise CourseError(f"lesson {present.number:02} is the last: there is no next one")
    Repository(work.root).require_idle()
    if not force and show_tests(work.root, ["-q", present.folder]):
        print(f"\nThe tests of lesson {present.number:02} do not pass, so nothing has changed.")
        print("Try `course hint`, or go on with your code as it is: `course next --force`.")
        return 1

    lesson = course.lesson(present.number + 1)
    repository = work.repository()
    given = repository.given(present) or course.checkpoint(present.number)
    starter = course.starter(lesson.number)
    old = untouched(read_folder(work.root, "engine") | read_folder(work.root, "lessons"))
    # A file that the reader has fetched from a later lesson is theirs to keep.
    given |= {path: old[path] for path in old if path in starter or path not in course.files}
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
            text = as_text(ours)
            changes[path] = ours if text is None else as_bytes(text, readers)
        elif not same(base, ours):
            blank = [each.function for each in lesson.exercises if each.file == path]
            base = _with_todays_answers(work, path, base or b"")
            outcomes[path] = _combine(path, base, readers, ours, blank)
            changes[path] = outcomes[path].content

    repository.note_given(course, lesson)
    before = f"My work on lesson {present.number:02}"
    saved = work.change(changes, before, f"Start lesson {lesson.number:02}: {lesson.title}")
    for path, outcome in outcomes.items():
        print(f"{path}:", *outcome.notes, sep="\n  ")
        if outcome.gave_way:
            print(f"  To see your version: git show {saved}:{path}")
    for earlier in course.lessons[: lesson.number]:
        for each in earlier.exercises:
            if each not in lesson.exercises and (state := state_on_sight(work, each)) in UNWRITTEN:
                print(f"Later tests may need {each.function} in {each.file}, which is {state}.")
    print(f"\nYou are at lesson {lesson.number:02}, {lesson.title}.")
    for exercise in lesson.exercises:
        print(f"  write {exercise.function} in {exercise.file}")
    return 0


def _with_todays_answers(work: Coursework, path: str, base: bytes) -> bytes:
    """So that a change that we have since made to our own answer never displaces the reader's."""
    today = work.course.checkpoint(work.lesson.number)
    for lesson in work.course.lessons[: work.lesson.number + 1]:
        for name in (each.function for each in lesson.exercises if each.file == path):
            if (source := Source(path, base)).has_function(name):
                base = source.with_body(name, Source(path, today[path]).body(name))
    return base


def _combine(
    path: str, base: bytes, readers: bytes, ours: bytes, blank: Collection[str]
) -> _Outcome:
    old, theirs, new = as_text(base), as_text(readers), as_text(ours)
    if old is not None and theirs is not None and new is not None:
        is_python = path.endswith(".py")
        if is_python and (merged := merge_python(old, theirs, new, blank)):
            notes = ["The lesson's changes are merged with yours."]
            for name, new_name in merged.renamed.items():
                notes.append(f"The lesson has its own {name}, so yours is now {new_name}.")
            for name in merged.replaced:
                notes.append(f"You and the lesson both changed {name}: it is now the lesson's.")
            return _Outcome(as_bytes(merged.text, readers), notes, bool(merged.replaced))
        if not is_python and (text := merge_lines(old, theirs, new)) is not None:
            return _Outcome(
                as_bytes(text, readers), ["The lesson's changes are merged with yours."]
            )
        if is_python and (problem := _syntax_problem(theirs)):
            note = f"Yours cannot be merged ({problem}), so it is now the lesson's."
            return _Outcome(ours, [note], gave_way=True)
    return _Outcome(ours, ["Yours cannot be merged, so it is now the lesson's."], gave_way=True)


def _syntax_problem(text: str) -> str | None:
    try:
        compile(text, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return f"line {error.lineno}: {error.msg}"
    return None
