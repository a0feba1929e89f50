"""From lesson 15 on, `pip install .` compiles a checkpoint. Here it is cut down, to be quick."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.build.cache import write_files
from coursekit.model.course import Course

COURSE = Course.load(Path(__file__).parents[2])
pytestmark = pytest.mark.slow
# The first steps of the lesson's challenge.
CHECKSUM_PXD = b"""\
from libc.stdint cimport uint64_t as u64

cdef u64 PRIME, ALL_64_BITS

cpdef u64 mix(u64 total, int value) noexcept
"""
PROBE = """
from engine import bits, checksum
from engine.othello.game import Othello
print(checksum.__file__.rpartition(".")[2], bits.__file__.rpartition(".")[2])
print(checksum.checksum(Othello(), 3, checksum.SEED), checksum.mix(checksum.SEED, -5))
"""


def probe(folder):
    output = subprocess.check_output([sys.executable, "-S", "-c", PROBE], cwd=folder, text=True)
    return output.splitlines()


def test_build_files_arrive_with_lesson_15_and_stay():
    for lesson in COURSE.lessons:
        files = COURSE.checkpoint(lesson.number)
        assert ("setup.py" in files) == ("pyproject.toml" in files) == (lesson.number >= 15)


def test_pip_compiles_each_module_with_a_pxd_and_installs_all_the_rest(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    files = {path: data for path, data in COURSE.checkpoint(15).items() if path[-4:] != ".pxd"}
    files["engine/bits.pxd"] = COURSE.files["engine/bits.pxd"]  # A header, so not compiled.
    files["engine/checksum.pxd"] = CHECKSUM_PXD
    write_files(source, files)
    pip = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-index"]
    zig = f"{sys.executable} -m ziglang cc"  # Slow to start, so only where there is no other.
    compiler = {} if shutil.which("cc") else {"CC": zig, "LDSHARED": f"{zig} -shared"}
    subprocess.run([*pip, "--target", installed, source], check=True, env=os.environ | compiler)

    (kinds, numbers), (source_kinds, source_numbers) = probe(installed), probe(source)
    assert (kinds, source_kinds) == ("so py", "py py")
    assert numbers == source_numbers
    assert [p for p in files if p.startswith("engine/") and not (installed / p).exists()] == []
