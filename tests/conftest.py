"""What the whole suite shares: the built site, and the order in which processes take tests."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

ROOT = Path(__file__).parents[1]
# Fixtures that keep Python running in a browser from test to test.
WARM = ("the_warm_python", "the_regular", "the_phone")

# A run that was started in the background ignores Ctrl+C, and so would every process of a test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Under `--dist loadgroup`, start each costly fixture once, and leave quick tests till last.

    A group is the tests that share a warm fixture, or else those of one file.
    """
    if not config.getoption("loadgroup", False):
        return
    groups = {}
    for item in items:
        name = next((it for it in WARM if it in item.fixturenames), item.nodeid.partition("::")[0])
        item.add_marker(pytest.mark.xdist_group(name))
        groups.setdefault(name, []).append(item)

    def cost(group):
        slow = any(item.get_closest_marker("slow") for item in group)
        return slow + any("browser" in item.fixturenames for item in group)

    items[:] = [item for group in sorted(groups.values(), key=cost, reverse=True) for item in group]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder: PLY_SITE, or a build that all of this run's processes share."""
    if built := os.environ.get("PLY_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.built").exists():
            command = [Path(sys.executable).with_name("course"), "build", "--out", shared / "site"]
            build = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
            assert build.returncode == 0, build.stderr
            (shared / "site.built").touch()
    return shared / "site"
