"""`course solution`, `diff` and `reset`: the reader's code beside the course's."""

import difflib

from rich.console import Console
from rich.text import Text

from coursekit.model.errors import CourseError
from coursekit.model.source import Source
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.repository import Repository
from coursekit.workspace.text import as_text, same

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def show_solution(work: Coursework, name: str | None) -> None:
    """Print our solution to one exercise, or to all of the lesson's."""
    solution = work.course.checkpoint(work.lesson.number)
    for exercise in work.exercises(name):
        source = Source(exercise.file, solution[exercise.file])
        print(f"# {exercise.function} in {exercise.file}\n{source.quote(exercise.function)}\n")
    print("# Your files are unchanged.")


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
            ours = work.with_functions(path, ours, [exercises[0].function]) or ours
        sides = [(_lines(readers), f"yours/{path}"), (_lines(ours), f"{label}/{path}")]
        (old, old_name), (new, new_name) = reversed(sides) if starter else sides
        lines += difflib.unified_diff(old, new, old_name, new_name, lineterm="")
    console = Console(highlight=False, soft_wrap=True)
    for line in lines:
        console.print(Text(line, _COLOURS.get(line[:1], "")))
    if not lines:
        print(f"Your code is the same as the {label}.")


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
        blanked = None if whole else work.with_functions(path, starter[path], names)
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
    saved = work.change(changes, f"My work on {lesson}, before a reset", f"Reset {what}")
    paths = " ".join(f":/{path}" for path in changes)  # So written, they hold in any subfolder.
    print(f"To bring it back: git restore --source={saved} {paths}")


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        print()
        raise CourseError("no answer came, so nothing has changed: add --yes to reset") from None


def _lines(content: bytes) -> list[str]:
    return (as_text(content) or content.decode(errors="replace")).splitlines()
