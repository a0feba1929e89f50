"""`course hint`: opens an exercise's hints one at a time, and remembers how many are open."""

import json
from pathlib import Path

from coursekit.model.errors import CourseError
from coursekit.model.manifest import Exercise
from coursekit.workspace import HINTS_FILE
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.progress import FAULT_ELSEWHERE, Progress, State, blame

_VERSION = 1


def show_hint(work: Coursework, name: str | None) -> None:
    """Print one more hint for the named exercise, or for the first that is unsolved."""
    exercise = _first_unsolved(work) if name is None else work.exercises(name)[0]
    if exercise is None:
        return
    path = work.root / HINTS_FILE
    opened = _read(path)
    total = len(exercise.hints)
    count = opened[_key(exercise)] = min(opened.get(_key(exercise), 0) + 1, total)
    path.write_bytes(json.dumps({"version": _VERSION, "opened": opened}, indent=2).encode())
    print(f"{exercise.function} in {exercise.file}: {exercise.task}")
    for number, hint in enumerate(exercise.hints[:count], 1):
        print(f"\nHint {number} of {total}: {hint}")
    if count < total:
        print(f"\n`course hint {exercise.function}` opens the next.")
    else:
        print(f"\nThere are no more hints. `course solution {exercise.function}` shows our answer.")


def _first_unsolved(work: Coursework) -> Exercise | None:
    """The exercise to work on. If there is none, or it is not of this lesson, say why."""
    progress = Progress(work)
    if cause := progress.earlier_cause():
        print(blame(work, cause), end="\n\n")
        return cause
    for exercise, state in progress.states():
        if state is State.UNJUDGED:
            print(FAULT_ELSEWHERE)
            return None
        if state is not State.SOLVED:
            return exercise
    print("Nothing in this lesson is unsolved. To read a hint anyway, name its exercise.")
    return None


def _key(exercise: Exercise) -> str:
    return f"{exercise.file}:{exercise.function}"


def _read(path: Path) -> dict[str, int]:
    """The counts of open hints. If they are damaged, the hints simply start again."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != _VERSION:
            version = stored["version"]
            raise CourseError(f"{path} has format version {version!r}: it needs a newer `course`")
        return {key: max(int(count), 0) for key, count in stored["opened"].items()}
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}
