"""Runs each *.test.js of this folder under Node: the page's own code, against CPython's engine."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.build.assets import describe_lesson, engine_files
from coursekit.build.assets.games import describe_games
from coursekit.build.cache import write_files
from coursekit.build.compile.native import native_tree
from coursekit.build.tools import find_node
from coursekit.model.course import Course

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.fixture(scope="session")
def course_file(tmp_path_factory):
    """What the harness knows of the course: the catalog, and a folder for each lesson's engine."""
    course, folder = Course.load(ROOT), tmp_path_factory.mktemp("engines")
    last = course.lessons[-1].number
    engines, lessons = {}, []
    for lesson in course.lessons:
        number, files = lesson.number, engine_files(course, lesson.number)
        if number == last:  # Only this one is asked to search far.
            engines[number] = native_tree(course.checkpoint(last))
        else:
            engines[number] = folder / str(number)
            write_files(engines[number], files)
        wheel = folder / f"{number}.whl"
        wheel.touch()
        lessons.append(describe_lesson(lesson, files, wheel.name, wheel))
    catalog = {
        **describe_games(course, last),
        "lessons": lessons,
        "playPages": [page.stem for page in ROOT.glob("docs/play/*.md")],
        "worker": "worker.js",
        "bridge": "bridge.zip",
        "runtime": {"base": "runtime/", "stdlib": "lib.zip", "stdlibRest": "rest.zip", "sizes": {}},
    }
    facts = {"python": sys.executable, "engines": engines, "catalog": catalog}
    (folder / "course.json").write_text(json.dumps(facts, default=str), encoding="utf-8")
    return folder / "course.json"


@pytest.mark.parametrize("name", sorted(str(p.relative_to(HERE)) for p in HERE.rglob("*.test.*")))
def test_under_node(name, course_file):
    run = subprocess.run(
        [find_node(), "--test-reporter=spec", HERE / name],
        env={**os.environ, "PLY_COURSE": str(course_file), "FORCE_COLOR": "0"},
        capture_output=True,
        encoding="utf-8",
    )
    print(run.stdout, run.stderr)
    counts = dict(re.findall(r"^. (tests|pass) (\d+)$", run.stdout, re.MULTILINE))
    assert run.returncode == 0, "see the captured output"
    assert int(counts.get("tests", 0)) > 0, "the file ran no test"
    assert counts["pass"] == counts["tests"], "a test was skipped"
