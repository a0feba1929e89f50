"""A test file that pytest passes over, as it does any in a folder called `build`, fails the run."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
NAMED_AS_A_TEST = re.compile(r"(^|/)test_[^/]*\.py$|_test\.py$|\.(test|spec)\.m?[jt]s$")
# tests/browser/test_new_game.py carries out the guide that these belong to, and runs them.
RUN_BY_ANOTHER_TEST = "docs/examples/connect4/"


def printed(*command):
    settings = os.environ | {"PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def holds_tests(path):
    if path.endswith(".py") and path.startswith(("lessons/", "tests/")):
        return bool(re.search(rb"(?m)^def test_", (ROOT / path).read_bytes())) or is_named(path)
    return is_named(path)


def is_named(path):
    return bool(NAMED_AS_A_TEST.search(path)) and not path.startswith(RUN_BY_ANOTHER_TEST)


def paths_that_ci_gives_pytest():
    makefile = (ROOT / "Makefile").read_text()
    for target in re.findall(r"(?m)^make (\S+)$", (ROOT / ".ci/run").read_text()):
        yield re.search(rf"(?mi)^{target}:.*\n\t\S*pytest\S*(.*)", makefile)[1].split()


def test_every_test_file_is_collected():
    """It collects afresh, so it does not matter which part of the suite this run has."""
    listed = printed("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    files = [path for path in listed.split("\0") if (ROOT / path).is_file() and holds_tests(path)]
    assert "tests/test_collection.py" in files
    collected = "".join(
        printed(sys.executable, "-m", "pytest", "--collect-only", "-q", *paths)
        for paths in paths_that_ci_gives_pytest()
    )
    ids = [line for line in collected.splitlines() if "::" in line]
    # A Node test is the parameter of the Python test that runs it.
    seen = {part for each in ids for part in re.split(r"::|[\[\]]", each)}
    assert [path for path in files if not {path, path.removeprefix("tests/node/")} & seen] == []
