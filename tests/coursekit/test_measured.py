"""The check that measured data still belongs to the searches of its checkpoint."""

import json
import shutil
from pathlib import Path

import pytest

from coursekit.checking.measured import measured
from coursekit.model.course import Course

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def copy(tmp_path):
    for folder in ("engine", "lessons", "docs/data"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    return tmp_path


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def complaints(root, name):
    course = Course.load(root)
    errors = {claim.path: claim.refute() for claim in measured(course, course.lesson(name))}
    assert errors
    return {path: str(error) for path, error in errors.items() if error}


@pytest.mark.slow
def test_a_changed_search_is_named_with_its_lesson_and_the_command_to_run(copy):
    """The data is given the signature of a search with all its techniques, for one without."""
    file = copy / "docs/data/14-learning.json"
    data = json.loads(file.read_bytes())
    stamp, lesser = data["measured with"], "othello selective:without=reductions"
    kept = {search: it for search, it in stamp["searches"].items() if search == "othello selective"}
    stamp["searches"] = kept | {lesser: kept["othello selective"]}
    file.write_text(json.dumps(data), encoding="utf-8")
    (complaint,) = complaints(copy, "14-learning").values()
    assert "14-learning" in complaint
    assert f"node counts of {lesser}. Measure again with `make bench ONLY=figures-14`" in complaint


def test_the_last_lesson_answers_for_the_ladder():
    course = Course.load(ROOT)
    commands = {each.path: each.stamp.command for each in measured(course, course.lessons[-1])}
    assert commands["docs/data/ladder.json"] == "make ladder"


@pytest.mark.slow
def test_comments_and_new_names_change_nothing(copy):
    edit(copy / "engine/players/minimax.py", "DEFAULT_DEPTH", "USUAL_PLIES")
    edit(copy / "engine/players/greedy.py", "# It is now", "# By now it is")
    assert complaints(copy, "05-minimax") == {}


@pytest.mark.slow
def test_another_default_depth_or_a_missing_player_is_a_change(copy):
    edit(copy / "engine/players/minimax.py", "DEFAULT_DEPTH = 3", "DEFAULT_DEPTH = 2")
    edit(copy / "engine/players/greedy.py", 'name = "greedy"', 'name = "hungry"')
    (complaint,) = complaints(copy, "05-minimax").values()
    assert "chess minimax" in complaint
    assert "chess greedy (InputError: there is no chess player called" in complaint


def test_course_check_passes_unsigned_data_and_fails_what_it_cannot_confirm(tiny, course):
    assert course("check", 2).status == 0
    stamp = {"command": "make speed", "searches": {"nim taker": "0"}}
    tiny.write("docs/data/speed.json", json.dumps({"measured with": stamp}))
    done = course("check", 2)
    assert done.status == 1
    assert "docs/data/speed.json: not true that the searches match" in done.err


def test_a_damaged_stamp_is_refused_by_name(tiny, refusal):
    tiny.write("docs/data/02-greet.json", '{"measured with": {"searches": {}}}')
    assert "02-greet.json: measured with: command: missing" in refusal("check", 2)


def test_all_the_data_that_bench_measures_is_signed():
    course = Course.load(ROOT)
    signed = {Path(each.path).stem for one in course.lessons for each in measured(course, one)}
    numbers = {int(file.stem[-2:]) for file in ROOT.glob("bench/figures/lesson_*.py")}
    assert signed >= {"ladder", *(course.lessons[number].slug for number in numbers)}
