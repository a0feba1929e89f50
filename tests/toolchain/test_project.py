"""From lesson 15 on, `pip install .` compiles a checkpoint. Here it is cut down, to be quick."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from coursekit.build.cache import write_files
from coursekit.checking.answers import other_solution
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
from engine.othello import bitboards, keys
from engine.othello.game import Othello
print(*(each.__file__.rpartition(".")[2] for each in (checksum, bitboards, keys, bits)))
print(checksum.checksum(Othello(), 3, checksum.SEED), checksum.mix(checksum.SEED, -5))
print(keys.key_of(1 << 63, 6, 1))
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
    # These answers have a C array in a tuple, a `steps` that is no int[4], and `1 << square`.
    kept = ("engine/bits.pxd", "engine/othello/bitboards.pxd", "engine/othello/keys.pxd")
    answers = other_solution(COURSE, COURSE.lessons[15])
    files = {path: data for path, data in answers.items() if path[-4:] != ".pxd" or path in kept}
    files["engine/checksum.py"] = COURSE.files["engine/checksum.py"]
    keys, last = "engine/othello/keys.py", b"return key ^ TO_MOVE[turn]"
    assert last in files[keys]
    files[keys] = files[keys].replace(last, b"return max(key ^ TO_MOVE[t] for t in [turn])")
    files["engine/checksum.pxd"] = CHECKSUM_PXD
    write_files(source, files)
    pip = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-index"]
    zig = f"{sys.executable} -m ziglang cc"  # Slow to start, so only where there is no other.
    compiler = {} if shutil.which("cc") else {"CC": zig, "LDSHARED": f"{zig} -shared"}
    subprocess.run([*pip, "--target", installed, source], check=True, env=os.environ | compiler)

    (kinds, *numbers), (source_kinds, *source_numbers) = probe(installed), probe(source)
    assert (kinds, source_kinds) == ("so so so py", "py py py py")  # bits.pxd is a header.
    assert numbers == source_numbers
    assert [p for p in files if p.startswith("engine/") and not (installed / p).exists()] == []
    assert {path: (source / path).read_bytes() for path in files} == files
