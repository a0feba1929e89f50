"""The `course` command on the course itself."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.model.course import Course
from coursekit.model.files import read_folder

ROOT = Path(__file__).resolve().parents[2]
LESSONS = Course.load(ROOT).lessons
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("slug", [lesson.slug for lesson in LESSONS])
def test_the_starter_fails_and_the_solution_passes(course, slug, monkeypatch):
    monkeypatch.chdir(ROOT)
    done = course("check", slug)
    assert done.status == 0, done.out + done.err


def test_the_last_checkout_is_the_finished_engine(course_process, tmp_path):
    course_process("checkout", LESSONS[-1].slug, tmp_path, cwd=ROOT)
    assert read_folder(tmp_path, "engine") == read_folder(ROOT, "engine")


def test_plain_pytest_fails_a_starter_with_the_finished_engine_on_the_path(
    course_process, tmp_path
):
    course_process("checkout", 0, tmp_path, "--starter", cwd=ROOT)
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pytest", "-x"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "NotImplementedError" in done.stdout


def test_the_compiled_engine_runs_from_any_folder(course_process, tmp_path):
    done = course_process("engine", "show", "chess", "--json", cwd=tmp_path)
    assert len(json.loads(done.stdout)["legal_moves"]) == 20
