"""The built site, for any test that needs it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

ROOT = Path(__file__).parents[1]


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
