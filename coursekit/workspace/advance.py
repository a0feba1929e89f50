"""`course next`: adds the next lesson to a workspace, and keeps the reader's own code."""

from collections.abc import Collection
from dataclasses import dataclass, field

from coursekit.checking.runner import show_tests
from coursekit.model.errors import CourseError
from coursekit.workspace.desk import Desk
from coursekit.workspace.merge import merge_lines, merge_python
from coursekit.workspace.progress import UNWRITTEN, look_at
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import as_bytes, as_text, same


@dataclass(frozen=True)
class _Outcome:
    """What becomes of a file that both the reader and the next lesson have changed."""

    content: bytes
    notes: list[str] = field(default_factory=list)
    gave_way: bool = False


def advance(desk: Desk, *, force: bool) -> int:
    """Add the next lesson, if this one's tests pass or `force` is set. Give the exit status."""
    course, present = desk.course, desk.lesson
    if present == course.lessons[-1]:
        raise CourseError(f"lesson {present.number:02} is the last: there is no next one")
    Repository(desk.root).require_calm()
    if not force and show_tests(desk.root, ["-q", present.folder]):
        print(f"\nThe tests of lesson {present.number:02} do not pass, so nothing has changed.")
        print("Try `course hint`, or go on with your code as it is: `course next --force`.")
        return 1

    lesson = course.lesson(present.number + 1)
    repository = desk.repository()
    given = repository.given(present) or course.checkpoint(present.number)
    starter = course.starter(lesson.number)
    changes: dict[str, bytes | None] = {}
    outcomes = {}
    for path in sorted(given | starter):
        base, mine, ours = given.get(path), desk.read(path), starter.get(path)
        if same(mine, ours):
            continue
        if mine is None or ours is None:
            if mine is None or same(mine, base):
                changes[path] = ours
        elif same(mine, base):
            text = as_text(ours)
            changes[path] = ours if text is None else as_bytes(text, mine)
        elif not same(base, ours):
            blank = [each.function for each in lesson.exercises if each.file == path]
            outcomes[path] = _combine(path, base or b"", mine, ours, blank)
            changes[path] = outcomes[path].content

    repository.note_given(course, lesson)
    before = f"My work on lesson {present.number:02}"
    saved = desk.change(changes, before, f"Start lesson {lesson.number:02}: {lesson.title}")
    for path, outcome in outcomes.items():
        print(f"{path}:", *outcome.notes, sep="\n  ")
        if outcome.gave_way:
            print(f"  To see your version: git show {saved}:{path}")
    for earlier in course.lessons[: lesson.number]:
        for each in earlier.exercises:
            if each not in lesson.exercises and (state := look_at(desk, each)) in UNWRITTEN:
                print(f"Later tests may need {each.function} in {each.file}, which is {state}.")
    print(f"\nYou are at lesson {lesson.number:02}, {lesson.title}.")
    for exercise in lesson.exercises:
        print(f"  write {exercise.function} in {exercise.file}")
    return 0


def _combine(path: str, base: bytes, mine: bytes, ours: bytes, blank: Collection[str]) -> _Outcome:
    old, theirs, new = as_text(base), as_text(mine), as_text(ours)
    if old is not None and theirs is not None and new is not None:
        is_python = path.endswith(".py")
        if is_python and (merged := merge_python(old, theirs, new, blank)):
            notes = ["The lesson's changes are merged with yours."]
            for name, new_name in merged.renamed.items():
                notes.append(f"The lesson has its own {name}, so yours is now {new_name}.")
            for name in merged.replaced:
                notes.append(f"You and the lesson both changed {name}: it is now the lesson's.")
            return _Outcome(as_bytes(merged.text, mine), notes, bool(merged.replaced))
        if not is_python and (text := merge_lines(old, theirs, new)) is not None:
            return _Outcome(as_bytes(text, mine), ["The lesson's changes are merged with yours."])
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
