"""`checkpoints.git` and the zips, as a static host serves them."""

import os
import shutil

import pytest

from bench.static import serve_folder
from coursekit.build.archive import read_zip
from coursekit.build.cache import write_files
from coursekit.model.course import Course
from coursekit.workspace.downloads import build_downloads


def downloads():
    return {name: path.read_bytes() for name, path in build_downloads(Course.load()).items()}


def test_plain_git_clones_a_workspace_from_a_static_host(tiny, course, git, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write_files(tmp_path / "site", downloads())
    with serve_folder(tmp_path / "site", "/a/prefix/") as url:
        git(tiny.root, "clone", "--quiet", f"{url}checkpoints.git", "plain")
        git(tiny.root, "clone", "--quiet", "-b", "starter-01", f"{url}checkpoints.git", "one")
    course("checkout", 1, "local", "--starter")
    assert git("plain", "show-ref", "--tags") == git("local", "show-ref", "--tags")
    assert git("one", "rev-parse", "HEAD") == git("local", "rev-parse", "HEAD")
    monkeypatch.chdir("plain")
    assert "twice in engine/double.py: blank" in course("status").out
    assert course("next", "--force").status == 0
    assert "Lesson 01" in course("status").out


@pytest.mark.parametrize(("kind", "options"), [("starter", ["--starter"]), ("solution", [])])
def test_a_zip_holds_what_a_checkout_does(tiny, course, git, kind, options):
    course("checkout", 1, "lesson-01", *options)
    paths = [f"lesson-01/{name}" for name in git("lesson-01", "ls-files").splitlines()]
    archive = build_downloads(Course.load())[f"assets/downloads/lesson-01-{kind}.zip"]
    assert read_zip(archive) == {path: (tiny.root / path).read_bytes() for path in paths}


def test_two_cold_builds_give_the_same_bytes(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "one"))
    first = downloads()
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "two"))
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    assert downloads() == first


def test_git_3s_defaults_change_no_byte_and_no_hash(tiny, course, git, tmp_path, monkeypatch):
    first = downloads()
    tiny.write(
        "bin/git",
        "#!/bin/sh\n"
        "export GIT_DEFAULT_HASH=sha256 GIT_DEFAULT_REF_FORMAT=reftable\n"
        f'exec "{shutil.which("git")}" -c safe.bareRepository=explicit "$@"\n',
    )
    (tiny.root / "bin/git").chmod(0o755)
    monkeypatch.setenv("PATH", str(tiny.root / "bin"), prepend=os.pathsep)
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "cold"))
    assert downloads() == first
    assert course("checkout", 1, "local").status == 0
    tag = first["checkpoints.git/refs/tags/lesson-01"].decode().strip()
    assert git("local", "rev-parse", "lesson-01") == tag


def test_an_edit_remakes_only_what_holds_it(tiny):
    before = build_downloads(Course.load())
    tiny.replace("engine/greeting.py", "hello", "good day")
    after = build_downloads(Course.load())
    remade = {name.split("/")[-1] for name in after if after[name] != before.get(name)}
    assert {name for name in remade if name.endswith(".zip")} == {
        "lesson-02-starter.zip",
        "lesson-02-solution.zip",
    }
    assert "refs" in remade
