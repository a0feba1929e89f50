"""The `course` command on the course itself."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.build.cache import write_files
from coursekit.checking.answers import other_solution, wrong_answers
from coursekit.model.course import Course
from coursekit.model.files import read_folder
from coursekit.model.source import Source

ROOT = Path(__file__).resolve().parents[2]
COURSE = Course.load(ROOT)
LESSONS = COURSE.lessons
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


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.slug)
def test_a_wrong_answer_among_other_right_ones_loses_its_own_point_alone(
    lesson, course, tmp_path, monkeypatch
):
    monkeypatch.chdir(COURSE.root)
    files, exercise = other_solution(COURSE, lesson), lesson.exercises[0]
    wrong = wrong_answers(COURSE, lesson)[0]
    body = Source(exercise.file, wrong.files[exercise.file]).body(exercise.function)
    files[exercise.file] = Source("", files[exercise.file]).with_body(exercise.function, body)
    write_files(tmp_path, files)
    [row] = json.loads(course("grade", lesson.number, tmp_path, "--json").out)
    first, *others = row["exercises"]
    assert (first["solved"], [each for each in others if not each["solved"]]) == (False, [])
    assert " ".join(wrong.says.split()) in " ".join(first["message"].split())
