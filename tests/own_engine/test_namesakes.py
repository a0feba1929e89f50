"""A reader who had a player called `mine` before lesson 18 keeps it, and gets the lesson's too."""

import json
import subprocess
import sys

import pytest

from coursekit.build.cache import write_files
from coursekit.model.files import under
from tests.own_engine.designs import COURSE, LESSON, PLAYER
from tests.released import frozen
from tests.released.test_workspaces import course, lay_out

OLD = "engine/players/mine.py"
THEIRS = frozen.files("own", 16)[OLD]
FILES_BY_NAME = """
import json
from engine import catalog
print(json.dumps({kind.name: kind.__module__ for kind in catalog.player_types("chess")}))
"""


def python(folder, *arguments):
    command = [sys.executable, "-E", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def homes(folder):
    found = json.loads(python(folder, "-c", FILES_BY_NAME).stdout)
    return {name: found[name].rpartition(".")[2] for name in found if name.startswith("mine")}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, {"mine": "from_scratch"}),
        ({OLD: THEIRS}, {"mine": "mine", "mine2": "from_scratch"}),
        ({"engine/players/zed.py": THEIRS}, {"mine": "zed", "mine2": "from_scratch"}),
        ({OLD: THEIRS + b"    games = ('othello',)\n"}, {"mine2": "from_scratch"}),
        ({OLD: THEIRS.replace(b'"mine"', b'"old"')}, {"mine": "from_scratch"}),
    ],
    ids=["alone", "beside theirs", "in any file", "of another game", "renamed"],
)
def test_the_name_goes_to_the_readers_player(tmp_path, files, expected):
    write_files(tmp_path, under("engine", COURSE.checkpoint(LESSON.number)) | files)
    assert homes(tmp_path) == expected


def test_the_lessons_player_does_not_stand_in_for_a_broken_one(tmp_path):
    write_files(tmp_path, under("engine", COURSE.checkpoint(LESSON.number)) | {OLD: b"1 / 0"})
    refusal = python(tmp_path, "-m", "engine", "best", "chess", "--player", "mine").stderr
    assert f"{OLD}, line 1: ZeroDivisionError" in refusal


@pytest.mark.slow
def test_a_released_workspace_goes_on_into_the_lesson(tmp_path):
    lay_out(tmp_path, 16, "zip")
    assert "mine2" not in course(tmp_path, "next", "--force")
    said = course(tmp_path, "next", "--force")
    assert f"Your player in {OLD} is still called mine, so the lesson's is mine2" in said
    assert (tmp_path / OLD).read_bytes() == THEIRS
    assert (tmp_path / PLAYER).read_bytes() == COURSE.starter(LESSON.number)[PLAYER]
    assert homes(tmp_path) == {"mine": "mine", "mine2": "from_scratch"}
