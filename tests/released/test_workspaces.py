"""A reader's code from the release, in a workspace or from the editor, works in today's course."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.build.cache import write_files
from coursekit.checking.answers import other_solution
from coursekit.checking.runner import PYTEST, RunError, output_of
from coursekit.model.course import Course
from coursekit.model.files import read_folder, under
from coursekit.model.source import Source
from coursekit.workspace import history
from coursekit.workspace.play import edits_of
from tests.released import frozen

pytestmark = pytest.mark.slow
COURSE = Course.load(Path(__file__).parents[2])
LAST_RELEASED = 17
WEIGHTS = "engine/data/othello-patterns.bin"
WHERE = '''"""Say where the rules come from."""
from engine import game
def configure(parser): pass
def run(options): print(game.__file__)
'''


def course(folder, *arguments):
    done = subprocess.run(
        [sys.executable, "-P", "-m", "coursekit", *arguments],
        cwd=folder,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, "course:" in done.stderr) == (0, False), done.stdout + done.stderr
    return done.stdout


def lay_out(folder, lesson, kind):
    """The workspace of a reader who has solved every exercise so far."""
    given = frozen.files("given", lesson)
    given |= {path: data for path, data in COURSE.checkpoint(lesson).items() if path == WEIGHTS}
    write_files(folder, given)
    if kind == "checkout":
        author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
        tag = ["tag", COURSE.lesson(lesson).tag]
        for command in (["init"], ["add", "--all"], [*author, "commit", "--message=Given"], tag):
            history.plain_git(folder, *command)
    write_files(folder, frozen.answered(given, range(lesson + 1)) | frozen.files("own", lesson))


def check_the_readers_players(folder):
    for player in ("mine", "tuned"):
        options = ["--moves", "e4 d5 Qg4", "--player", player, "--depth", "2", "--json"]
        best = json.loads(course(folder, "engine", "best", "chess", *options))
        assert (best["move"], best["score"]) == ("c8g4", 800)


def check_that_all_is_solved(folder, lesson):
    count = len(COURSE.lesson(lesson).exercises)
    status = course(folder, "status")
    assert f"Lesson {lesson:02}" in status
    assert f"{count} of {count} solved" in status


@pytest.mark.parametrize("kind", ["checkout", "zip"])
@pytest.mark.parametrize(("first", "last"), [(9, 12), (12, 13), (16, 17)])
def test_a_workspace_goes_on_with_the_readers_answers_and_players(tmp_path, first, last, kind):
    lay_out(tmp_path, first, kind)
    check_that_all_is_solved(tmp_path, first)
    if kind == "checkout":  # These three do not look at git.
        assert "Hint 2" in course(tmp_path, "hint", "1")
        assert " passed" in course(tmp_path, "test")
        check_the_readers_players(tmp_path)

    for lesson in range(first + 1, last + 1):
        # `status` has just run the tests that the first `next` would.
        said = course(tmp_path, "next", *(["--force"] if lesson == first + 1 else []))
        assert "your version" not in said
        write_files(tmp_path, frozen.answered(read_folder(tmp_path, "engine"), [lesson]))
    check_that_all_is_solved(tmp_path, last)
    check_the_readers_players(tmp_path)

    engine, own = read_folder(tmp_path, "engine"), frozen.files("own", first)
    for lesson in range(last + 1):
        for exercise, body in frozen.files("answers", lesson).items():
            path, function = exercise.split(":")
            assert Source(path, engine[path]).body(function) == body.decode().rstrip()
    assert all((tmp_path / path).exists() for path in own)


def test_status_tells_solved_from_blank_in_a_half_done_lesson(tmp_path):
    """It puts today's answers in the blanks, and they may need today's given files."""
    lay_out(tmp_path, 9, "zip")
    file = tmp_path / "engine/search/deepening.py"
    file.write_bytes(Source(file.name, file.read_bytes()).blanked(["deepen"]))
    assert "2 of 3 solved" in course(tmp_path, "status")


@pytest.mark.parametrize("kind", ["checkout", "zip"])
def test_our_answer_works_when_it_is_put_into_an_older_workspace(tmp_path, kind):
    """Today's `deepen` calls `game.rewind`, which the release's game.py lacks."""
    lay_out(tmp_path, 9, kind)
    with (tmp_path / "engine/game.py").open("a") as file:
        file.write("\n\nMINE = 1\n")
    assert "now up to date" in course(tmp_path, "solution", "deepen", "--apply")
    assert "MINE = 1" in (tmp_path / "engine/game.py").read_text()
    assert "your version" not in course(tmp_path, "next")  # It runs lesson 09's tests first.


def test_the_given_files_of_a_workspace_still_run_compiled(tmp_path):
    write_files(tmp_path, frozen.files("given", 9))
    (tmp_path / "engine/commands/where.py").write_text(WHERE)
    assert course(tmp_path, "engine", "where").strip().endswith(".so")


def test_course_play_takes_only_the_readers_own_files_from_a_workspace():
    given, own = frozen.files("given", 16), frozen.files("own", 16)
    ours, theirs = under("engine", COURSE.checkpoint(16)), under("engine", given | own)
    assert edits_of(ours, theirs)["files"].keys() == under("engine", own).keys()


@pytest.mark.parametrize("lesson", range(LAST_RELEASED + 1))
def test_files_that_the_editor_stored_pass_todays_tests(lesson):
    """The editor keeps whole files. Where they equal today's, `course check` shares this run."""
    stored = frozen.answered(frozen.files("given", lesson), [lesson])
    today = COURSE.lesson(lesson)
    assert stored.keys() == {exercise.file for exercise in today.exercises}
    files = other_solution(COURSE, today) | stored
    try:
        output_of(files, [*PYTEST, "-q", "--tb=short", today.folder])
    except RunError as error:
        pytest.fail(error.output, pytrace=False)
