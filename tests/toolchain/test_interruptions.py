"""Builds that are stopped or fail, and builds that must repeat."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

from coursekit.build.assets.exercises import pytest_step
from coursekit.build.cache import cache_dir, write_files
from coursekit.build.npm import node_modules
from coursekit.build.publish import STAGE, publish
from coursekit.build.pyodide.bytecode import stdlib_step

BUILD = [sys.executable, "-m", "coursekit", "build"]
# It stops itself and its children, just after one of them has begun on a cache entry of this kind.
STOPPED_BUILD = """
import os, sys, threading
from coursekit.cli import main

stop, kind = sys.argv[1:]
timer = threading.Timer(0.05, os.killpg, [os.getpid(), int(stop)])

def watch(event, arguments):
    if event == "subprocess.Popen" and f"/{kind}/.drafts/" in str(arguments) and not timer.ident:
        timer.start()

sys.addaudithook(watch)
sys.exit(main(["build"]))
"""
MORE = {
    "engine/sticks.py": b"def left(taken):\n    return 21 - taken\n",
    "engine/sticks.pxd": b"cpdef int left(int taken)\n",
    "lessons/01-sticks/lesson.toml": (
        b'title = "Sticks"\nsummary = "-"\nfiles = [{path = "engine/sticks.py", purpose = "-"}]\n'
    ),
    "lessons/00-nim/test_nim.py": b"def test_nim(): pass\n",
    "lessons/01-sticks/test_sticks.py": b"def test_sticks(): pass\n",
    "site_assets/main.ts": b'import {zlibSync} from "fflate"; console.log(zlibSync);',
    "mkdocs.yml": b"site_name: Nim\nplugins: [course]\n",
    "docs/index.md": b"# Home\n",
    "docs/lessons/00-nim.md": b"# Nim\n",
    "docs/lessons/01-sticks.md": b"# Sticks\n",
}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and STAGE not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def new_cache(folder, course):
    """An environment whose cache holds nothing of the course: only the slow outside packages."""
    for made in (node_modules(course).parent, stdlib_step(course).folder()):
        shutil.copytree(made, folder / made.relative_to(cache_dir()), symlinks=True)
    made = pytest_step(course).folder()
    shutil.copytree(made, folder / made.relative_to(cache_dir()))
    return os.environ | {"PLY_CACHE": str(folder)}


@pytest.mark.slow
def test_stopped_and_failed_builds_keep_the_site_and_the_next_gives_the_same_bundles(
    smallest_course, root, tmp_path
):
    first, second = smallest_course(tmp_path / "one"), smallest_course(tmp_path / "à côté/two")
    for folder in (first, second):
        write_files(folder, MORE)
    cache = tmp_path / "caché 2"
    settings = new_cache(cache, second)
    (first / "node_modules").symlink_to(root / "node_modules")
    subprocess.run(BUILD, cwd=first, check=True)  # In the usual cache, where it is soon warm.
    good = contents(first / "site")
    write_files(second, {f"site/{name}": content for name, content in good.items()})
    write_files(second, {"docs/index.md": b"# A new home\n"})

    for stop, kind in ((signal.SIGINT, "c"), (signal.SIGKILL, "wasm")):
        command = [sys.executable, "-c", STOPPED_BUILD, f"{stop:d}", kind]
        build = subprocess.run(command, cwd=second, env=settings, process_group=0)
        assert build.returncode in (-stop, 128 + stop)
        assert contents(second / "site") == good

    write_files(second, {"engine/sticks.pxd": b"cdef Teapot pot\n"})
    assert subprocess.run(BUILD, cwd=second, env=settings).returncode == 2
    assert contents(second / "site") == good

    write_files(second, {"engine/sticks.pxd": MORE["engine/sticks.pxd"]})
    subprocess.run(BUILD, cwd=second, env=settings, check=True)
    assert b"A new home" in (second / "site/index.html").read_bytes()
    assert len([name for name in good if name.endswith(".whl")]) == 2
    for part in ("assets", "checkpoints.git"):
        assert contents(second / "site" / part) == contents(first / "site" / part)
    assert not list(cache.glob("*/*/.drafts/*-*"))


# Each page holds the name of the script that it needs.
OLD = {"index.html": b"assets/1.js", "assets/1.js": b"1", "old/index.html": b"assets/1.js"}
NEW = {"index.html": b"assets/2.js", "assets/2.js": b"2", "new/index.html": b"assets/2.js"}
THE_HOSTS = {"CNAME": b"example.org"}
STOPPED_PUBLISH = """
import os, sys
from pathlib import Path
from coursekit.build.publish import publish

finished, target, stop, left, *names = sys.argv[1:]
left = int(left)

def count_down(event, _):
    global left
    if event == "os.rename":
        left -= 1
        if left == 0:
            os.kill(os.getpid(), int(stop))

sys.addaudithook(count_down)
publish(Path(finished), Path(target), names)
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stop_at_any_step_of_publishing_breaks_no_page_and_blocks_nothing(tmp_path, stop):
    names = ["index.html", "assets", "old"]
    for step in count(1):
        site, finished, again = (tmp_path / f"{name} {step}" for name in ("site", "new", "again"))
        for folder, files in ((site, OLD | THE_HOSTS), (finished, NEW), (again, NEW)):
            write_files(folder, files)
        command = [sys.executable, "-c", STOPPED_PUBLISH, finished, site, f"{stop:d}", str(step)]
        done = subprocess.run([*command, *names])
        left = contents(site)
        if done.returncode == 0:
            break
        assert done.returncode == -stop
        assert left.items() >= THE_HOSTS.items()
        assert left["index.html"].decode() in left
        assert all(text.decode() in left for name, text in left.items() if name.endswith(".html"))
        publish(again, site, names)
        assert contents(site) == NEW | THE_HOSTS
        assert not (site / STAGE).exists()
    assert step > len(NEW)
    assert left == NEW | THE_HOSTS
