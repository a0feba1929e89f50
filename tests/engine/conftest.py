import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from coursekit.build.compile.native import native_tree
from coursekit.model.course import Course

ROOT = Path(__file__).parents[2]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def compiled_root():
    """A folder that holds the finished engine with its native modules."""
    course = Course.load(ROOT)
    return native_tree(course.checkpoint(course.lessons[-1].number))


@pytest.fixture
def engine(tmp_path):
    """Run `python -m engine` in a scratch folder."""

    def run(*arguments, stdin="", root=ROOT):
        return subprocess.run(
            [sys.executable, "-m", "engine", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(root)},
            timeout=120,
        )

    return run
