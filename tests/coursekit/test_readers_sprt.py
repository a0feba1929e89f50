"""Whose statistics `course match --sprt` runs, and what it says when they are faulty."""

import json
import math
from pathlib import Path

import pytest

from coursekit.build.cache import write_files
from coursekit.checking.answers import other_solution
from coursekit.model.course import Course
from coursekit.model.source import Source
from coursekit.workspace import FURNISHINGS

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
COURSE = Course.load(ROOT)
FILE = "engine/sprt.py"
# The entrants are the course's own, so that no workspace has to be compiled.
MATCH = ["match", "filler", f"greedy@{ROOT}", f"random@{ROOT}", "--sprt=0,200", "--games=60"]


@pytest.fixture
def enter(tmp_path, monkeypatch):
    """Goes into a workspace of these files, in which some functions have other bodies."""

    def make(files, **bodies):
        for name, body in bodies.items():
            files = files | {FILE: Source(FILE, files[FILE]).with_body(name, body)}
        write_files(tmp_path / "work", FURNISHINGS | files)
        monkeypatch.chdir(tmp_path / "work")

    return make


def test_ours_serves_until_lesson_19_and_a_right_answer_then_agrees(course, enter):
    enter(COURSE.checkpoint(18) | {FILE: b"raise SystemExit"})
    ours = course(*MATCH, "--json")
    enter(other_solution(COURSE, COURSE.lesson(19)))
    theirs = course(*MATCH, "--json")
    assert [f"--sprt runs your {FILE}" in done.err for done in (ours, theirs)] == [False, True]
    result = json.loads(ours.out)
    assert result["sprt"] == "H1"
    assert json.loads(theirs.out) == result | {"llr": pytest.approx(result["llr"])}


def test_the_readers_functions_and_bound_decide_the_match(course, enter):
    files = COURSE.checkpoint(19)
    enter(
        files | {FILE: files[FILE].replace(b"= 0.05", b"= 0.001")},
        add_pair="return pairs._replace(none=pairs.none + 2)",
        log_likelihood_ratio="print('Thinking')\nreturn pairs.none * elo1 / 100",
        verdict="return 'H0' if ratio > 10 else None",
    )
    lines = course(*MATCH).out.splitlines()
    assert lines[0].endswith(", 6 games")
    assert lines[-1].startswith("SPRT: H0")
    assert lines[-1].endswith(f"(LLR +12.00, decided at ±{math.log(999):.2f})")


@pytest.mark.parametrize("name", [each.function for each in COURSE.lesson(19).exercises])
def test_an_unwritten_function_is_named_before_any_game(name, enter, refusal):
    enter(COURSE.checkpoint(19), **{name: Source(FILE, COURSE.starter(19)[FILE]).body(name)})
    assert f"not written yet: Write {name}" in refusal(*MATCH)


@pytest.mark.parametrize(
    ("name", "body", "says"),
    [
        ("expected_score", "raise ValueError('a\\nb')", f"ValueError: a b ({FILE}, line "),
        ("expected_score", "import os; os._exit(3)", "exited with status 3"),
        ("add_pair", "return [0] * 5", "gave [0, 0, 0, 0, 0] from add_pair"),
        ("log_likelihood_ratio", "return math.nan", "gave nan from log_likelihood_ratio"),
        ("verdict", "return False", "gave False from verdict"),
    ],
)
def test_a_fault_is_one_line(name, body, says, enter, refusal):
    enter(COURSE.checkpoint(19), **{name: body})
    said = refusal(*MATCH)
    assert f"--sprt runs your {FILE}, which" in said and says in said


def test_a_late_fault_keeps_the_result_so_far_and_a_plain_match_is_spared(course, enter):
    enter(COURSE.checkpoint(19), log_likelihood_ratio="return 0.1 / (3 - sum(pairs))")
    done = course(*MATCH, "--json")
    assert (done.status, json.loads(done.out)["games"]) == (2, 6)
    assert "ZeroDivisionError" in done.err.splitlines()[-1]
    assert course(*MATCH[:4], "--games=8").status == 0
