"""One workspace, taken through every real lesson with `course next`."""

import ast
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from coursekit.model.course import Course
from coursekit.model.source import Source

COURSE = Course.load(Path(__file__).resolve().parents[2])
pytestmark = pytest.mark.slow


def write_in_own_way(path, exercise, solution, mark):
    """Our solution laid out afresh, behind a check that needs a new helper and a new import."""
    quoted = Source(exercise.file, solution).quote(exercise.function)
    function = ast.parse(quoted).body[0]
    statements = function.body[ast.get_docstring(function) is not None :]
    body = "\n".join([f"assert {mark}()", *map(ast.unparse, statements)])
    body = textwrap.indent(body, "    " * (1 + exercise.function.count(".")))
    text = path.read_text(encoding="utf-8")
    blank = f'raise NotImplementedError("Write {exercise.function}")'
    assert text.count(blank) == 1
    helper = f"import math as {mark}_math\n\n\ndef {mark}():\n    return {mark}_math.pi\n"
    path.write_text(f"{text.replace(blank, body.lstrip())}\n\n{helper}", encoding="utf-8")
    return [body, helper]


def test_a_readers_own_solutions_survive_the_whole_course(course, git, tmp_path, monkeypatch):
    course("checkout", 0, tmp_path, "--starter")
    monkeypatch.chdir(tmp_path)
    written = []
    for lesson in COURSE.lessons:
        if lesson.number:
            done = course("next", "--force")
            assert f"You are at lesson {lesson.number:02}" in done.out, done
            assert "your version" not in done.out
            assert "Later tests" not in done.out
        solution = COURSE.checkpoint(lesson.number)
        for exercise in lesson.exercises:
            path = tmp_path / exercise.file
            parts = write_in_own_way(path, exercise, solution[exercise.file], f"own{len(written)}")
            written += [(path, part) for part in parts]
        # Readers also tinker with what they are given, and later lessons change some of that.
        for file in lesson.files:
            if file.path.endswith(".py") and len(COURSE.listings(file.path)) > 1:
                written.append((tmp_path / file.path, f"\nTINKERED_IN_{lesson.number} = True\n"))
                with (tmp_path / file.path).open("a", encoding="utf-8") as opened:
                    opened.write(written[-1][1])

    assert [part for path, part in written if part not in path.read_text(encoding="utf-8")] == []
    changed = git(tmp_path, "diff", "--name-only", COURSE.lessons[-1].tag).splitlines()
    assert {tmp_path / name for name in changed} == {path for path, _ in written}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-x"],
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
