import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from coursekit.build.assets import build_assets
from coursekit.build.assets.exercises import PYTEST
from coursekit.model.course import Course
from coursekit.model.errors import CourseError

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path, root, smallest_course):
    folder = smallest_course(tmp_path / "a course")
    (folder / "node_modules").symlink_to(root / "node_modules")
    return folder


def build(folder):
    return build_assets(Course.load(folder))


def test_the_catalog_describes_the_course_and_points_at_real_files(folder):
    assets = build(folder)
    script = assets.files[assets.script].read_bytes()
    catalog = json.loads(subprocess.check_output(["node", "--input-type=module"], input=script))
    [lesson], runtime = catalog["lessons"], catalog["runtime"]
    assert catalog["starts"] == {"nim": "21 sticks"}
    assert lesson["boards"] == [
        {"game": "nim", "opponents": [], "levels": [], "level": None, "timeMs": 50}
    ]
    assert {runtime["stdlib"], runtime["base"] + "pyodide.asm.wasm"} <= runtime["sizes"].keys()
    for path, size in {**runtime["sizes"], lesson["wheel"]: lesson["wheelBytes"]}.items():
        assert assets.files[f"assets/{path}"].stat().st_size == size
    assert {f"assets/{catalog[name]}" for name in ("worker", "bridge")} <= assets.files.keys()


def test_an_unchanged_rebuild_is_silent_and_an_edit_renames_only_its_own_file(folder, capsys):
    first = build(folder)
    capsys.readouterr()
    assert build(folder) == first
    assert capsys.readouterr() == ("", "")
    (folder / "site_assets/main.css").write_text("a { color: blue }")
    assert first.files.keys() - build(folder).files.keys() == {first.stylesheet}


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("site_assets/main.ts", '\nimport "./absent.ts";', "site_assets/main.ts:2:"),
        ("site_assets/main.ts", 'import "./main.css";', "site_assets/main.ts imports CSS"),
        ("site_assets/main.css", "a { colr: red", "site_assets/main.css:1:"),
        ("site_assets/python/bridge/__init__.py", "\ndef (", "bridge/__init__.py:2:"),
        ("engine/catalog.py", "import numpy", "No module named 'numpy'"),
    ],
)
def test_a_broken_source_fails_the_build_with_its_cause(folder, path, text, message):
    (folder / path).write_text(text)
    with pytest.raises(CourseError, match=re.escape(message)):
        build(folder)


def test_a_missing_or_old_node_says_what_to_install(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CourseError, match=r"not on PATH: install Node\.js 20"):
        build(folder)
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(CourseError, match=r"v18\.19\.0 is too old: install Node\.js 20"):
        build(folder)


def test_npm_packages_must_be_installed_as_pinned(folder):
    (folder / "package.json").write_text('{"dependencies": {"pyodide": "0.1.0"}}')
    with pytest.raises(CourseError, match=r"pins pyodide 0\.1\.0.*npm ci"):
        build(folder)
    (folder / "node_modules").unlink()
    (folder / "node_modules").mkdir()
    with pytest.raises(CourseError, match=r"pyodide is not installed.*npm ci"):
        build(folder)


def test_the_page_runs_the_same_pytest_as_the_terminal():
    locked = (Path(__file__).parents[2] / "requirements.lock").read_text().lower().split()
    assert set(PYTEST) <= set(locked)


def test_a_course_without_packages_says_when_npm_is_missing_or_offline(
    folder, empty_cache, tmp_path, monkeypatch
):
    (folder / "node_modules").unlink()
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_offline", "true")
    with pytest.raises(CourseError, match=r"npm cannot install .* needs the network once: .*cache"):
        build(folder)
    assert not list(empty_cache.rglob("package.json"))
    (tmp_path / "node").symlink_to(shutil.which("node"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CourseError, match="npm is not on PATH"):
        build(folder)
