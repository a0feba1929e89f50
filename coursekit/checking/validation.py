"""The rules that tie the manifests, the drafts and `engine/` together."""

import json
import sys

from coursekit.checking.runner import RunError, output_of
from coursekit.model.course import PROJECT, Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, pxd_of, under
from coursekit.model.manifest import Lesson
from coursekit.model.source import Source

_IMPORTABLE = sys.stdlib_module_names | {"engine", "lessons", "pytest"}
_ASK_FOR_PLAYERS = """
import json
from engine.catalog import game_names, player_types
print(json.dumps({game: [kind.name for kind in player_types(game)] for game in game_names()}))
"""


def validate(course: Course) -> None:
    """Raise a `CourseError`, naming the file, for the first rule that the course breaks."""
    checkpoints = [course.checkpoint(lesson.number) for lesson in course.lessons]
    _ends_at_the_finished_engine(course, checkpoints[-1])
    if "engine/__init__.py" not in checkpoints[0]:
        raise CourseError(f"{course.lessons[0].manifest_path}: must list engine/__init__.py")
    _needs_only_python_and_pytest(course)
    for lesson, checkpoint in zip(course.lessons, checkpoints, strict=True):
        _has_no_stray_drafts(course, lesson)
        _exercises_are_new(course, lesson, checkpoints[: lesson.number])
        _boards_can_be_played(lesson, checkpoint)


def _ends_at_the_finished_engine(course: Course, last: Files) -> None:
    for path, content in under("engine", course.files).items():
        if last.get(path) != content:
            raise CourseError(f"{path}: no lesson.toml lists it, so the last checkpoint lacks it")


def _needs_only_python_and_pytest(course: Course) -> None:
    build_files = tuple(f"{lesson.folder}/{PROJECT}/" for lesson in course.lessons)
    for path, content in course.files.items():
        if path.startswith(build_files):
            continue  # pip runs these, with the tools that they ask for.
        if path.endswith(".py") and (others := Source(path, content).imports() - _IMPORTABLE):
            raise CourseError(
                f"{path}: imports {min(others)}, but a checkpoint has only Python and pytest"
            )


def _has_no_stray_drafts(course: Course, lesson: Lesson) -> None:
    homes = {course.homes(file.path, lesson)[0] for file in lesson.files}
    wanted = homes | {pxd_of(home) for home in homes}
    for path in under(f"{lesson.folder}/engine", course.files):
        if path not in wanted:
            raise CourseError(
                f"{path}: a stray draft; a lesson keeps a draft only of a file "
                "that both it and a later lesson list"
            )


def _exercises_are_new(course: Course, lesson: Lesson, earlier: list[Files]) -> None:
    for exercise in lesson.exercises:
        file, function = exercise.file, exercise.function
        try:
            course.starter(lesson.number, [exercise])
        except CourseError as error:
            reason = str(error).removeprefix(f"{lesson.manifest_path}: ")
            raise CourseError(f"{lesson.manifest_path}: {reason}") from error
        for number, checkpoint in enumerate(earlier):
            if file in checkpoint and Source(file, checkpoint[file]).has_function(function):
                raise CourseError(
                    f"{lesson.manifest_path}: {function} is an exercise here, "
                    f"but {file} already holds it in lesson {number:02}"
                )


def _boards_can_be_played(lesson: Lesson, checkpoint: Files) -> None:
    if not lesson.boards:
        return
    try:
        answer = output_of(under("engine", checkpoint), ["-c", _ASK_FOR_PLAYERS])
    except RunError as error:
        raise CourseError(
            f"{lesson.manifest_path}: this lesson's engine cannot list its games: {error}"
        ) from error
    players: dict[str, list[str]] = json.loads(answer.splitlines()[-1])
    for board in lesson.boards:
        _require(lesson, "game", board.game, list(players))
        for opponent in board.opponents:
            _require(lesson, f"{board.game} opponent", opponent, players[board.game])
    if player := lesson.my_code.player:
        _require(lesson, "player", player, players[lesson.boards[0].game])


def _require(lesson: Lesson, kind: str, name: str, known: list[str]) -> None:
    if name not in known:
        raise CourseError(
            f"{lesson.manifest_path}: this lesson's engine has no {kind} {name!r} "
            f"(it has {', '.join(known) or 'none'})"
        )
