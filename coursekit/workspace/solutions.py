"""`course solution`, `diff` and `reset`: the reader's code beside the course's."""

import difflib
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from coursekit.model.errors import CourseError
from coursekit.model.source import Source
from coursekit.workspace import journal
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.given import updates
from coursekit.workspace.merge import with_functions
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import as_text, same

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def show_solution(work: Coursework, name: str | None) -> None:
    """Print our solution to one exercise, or to all of the lesson's."""
    solution = work.course.checkpoint(work.lesson.number)
    for exercise in work.exercises(name):
        source = Source(exercise.file, solution[exercise.file])
        print(f"# {exercise.function} in {exercise.file}\n{source.quote(exercise.function)}\n")
    print("# Your files are unchanged. With --apply, this goes into them.")
    _mention_updates(work)


def apply_solution(work: Coursework, name: str | None) -> None:
    """Put our solution to one exercise, or to all of the lesson's, in the reader's files."""
    exercises = work.exercises(name)
    Repository(work.root).require_idle()
    others = [each for each in work.lesson.exercises if each not in exercises]
    donors = work.course.starter(work.lesson.number, others)
    updated = updates(work)
    changes = dict(updated)
    done = []
    for path in dict.fromkeys(exercise.file for exercise in exercises):
        names = [exercise.function for exercise in exercises if exercise.file == path]
        readers = updated.get(path, work.read(path))
        solved = with_functions(readers, donors[path], names)
        rest = [e for e in work.exercises_so_far() if e.file == path and e not in exercises]
        if readers and not solved and rest:
            Source(path, readers)  # It names the line of a syntax error.
            raise CourseError(f"our answer does not fit into {path}: indent it by four spaces")
        if not same(solved or donors[path], readers):
            changes[path] = solved or donors[path]
            done.append(f"  {', '.join(names)} in {path}" if solved else f"  all of {path}")
    if not changes:
        print("There is nothing to put in: you have our answer already.")
        return

    def report(saved: str) -> list[str]:
        lines = ["Our answer is now in:", *done, *_way_back(saved, answered)] if done else []
        if updated:
            lines.append("Our answers need today's given files, so yours are now up to date too.")
            lines.append("Your own changes to them stay. `git show --stat` lists them.")
        return lines

    answered = [path for path in changes if changes[path] != updated.get(path) and work.read(path)]
    lesson = f"lesson {work.lesson.number:02}"
    what = exercises[0].function if name else lesson
    with work.changing():
        before = f"My work on {lesson}, before taking an answer"
        journal.change(work.root, changes, before, f"Take the course's answer to {what}", report)


def show_diff(work: Coursework, name: str | None, *, starter: bool) -> None:
    """Print the way from the reader's files to the solution, or from the starter to theirs."""
    exercises = work.exercises(name)
    course, number = work.course, work.lesson.number
    files = course.starter(number, exercises) if starter else course.checkpoint(number)
    label = "starter" if starter else "solution"
    lines: list[str] = []
    for path in dict.fromkeys(exercise.file for exercise in exercises):
        readers, ours = work.read(path) or b"", files[path]
        if name is not None:  # Give away no other exercise in the file.
            Source(path, readers)
            ours = with_functions(readers, ours, [exercises[0].function]) or ours
        sides = [(_lines(readers), f"yours/{path}"), (_lines(ours), f"{label}/{path}")]
        (old, old_name), (new, new_name) = reversed(sides) if starter else sides
        lines += difflib.unified_diff(old, new, old_name, new_name, lineterm="")
    console = Console(highlight=False, soft_wrap=True)
    for line in lines:
        console.print(Text(line, _COLOURS.get(line[:1], "")))
    if not lines:
        print(f"Your code is the same as the {label}.")
    elif not starter:
        _mention_updates(work)


def reset_exercises(work: Coursework, name: str | None, *, ask: bool) -> None:
    """Blank one exercise again, or all of the lesson's. What was there is committed first."""
    exercises = work.exercises(name)
    starter = work.course.starter(work.lesson.number, exercises)
    changes = {}
    plan = []
    for path in dict.fromkeys(exercise.file for exercise in exercises):
        names = [exercise.function for exercise in exercises if exercise.file == path]
        # A file that came with an earlier lesson may hold the reader's earlier work.
        whole = name is None and work.course.listings(path)[0] == work.lesson
        blanked = None if whole else with_functions(work.read(path), starter[path], names)
        if not same(blanked or starter[path], work.read(path)):
            changes[path] = blanked or starter[path]
            plan.append(f"  {', '.join(names)} in {path}" if blanked else f"  all of {path}")
    if not changes:
        print("There is nothing to reset: it is all as the starter has it.")
        return
    Repository(work.root).require_idle()
    print("Going back to the starter:", *plan, sep="\n")
    if ask and not _agrees("Your version will be committed first. Go on? [y/N] "):
        print("Nothing has changed.")
        return
    lesson = f"lesson {work.lesson.number:02}"
    what = exercises[0].function if name else lesson
    existing = [path for path in changes if work.read(path) is not None]
    with work.changing():
        before = f"My work on {lesson}, before a reset"
        journal.change(
            work.root, changes, before, f"Reset {what}", lambda saved: _way_back(saved, existing)
        )


def _way_back(saved: str, paths: Iterable[str]) -> list[str]:
    named = " ".join(f":/{path}" for path in paths)  # So written, they hold in any subfolder.
    return [f"To bring yours back: git restore --source={saved} {named}"] if named else []


def _mention_updates(work: Coursework) -> None:
    # Looking at a solution must not depend on git.
    with suppress(CourseError, OSError):
        if updates(work):
            print("# This workspace is older than the course, and may lack what our answer uses.")
            print("# `course solution --apply` and `course next` both bring it up to date.")


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        print()
        raise CourseError("no answer came, so nothing has changed: add --yes to reset") from None


def _lines(content: bytes) -> list[str]:
    return (as_text(content) or content.decode(errors="replace")).splitlines()
