"""A tiny package with each kind of dependency: `kettle` cimports `flame`, which cimports `bits`."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

TINY = {
    "tiny/__init__.py": "",
    "tiny/bits.py": "count = int.bit_count\n",
    "tiny/bits.pxd": (
        'cdef extern from *:\n    int count "__builtin_popcountll" (unsigned long long) noexcept\n'
    ),
    "tiny/flame.py": (
        "from tiny import bits\n\ndef heat(jets):\n    return bits.count(jets) * 10\n"
    ),
    "tiny/flame.pxd": "from tiny cimport bits\n\ncpdef int heat(unsigned long long jets)\n",
    "tiny/kettle.py": (
        "from tiny import flame\n\ndef boil(jets):\n    return flame.heat(jets) + 1\n"
    ),
    "tiny/kettle.pxd": "from tiny cimport flame\n\ncpdef int boil(unsigned long long jets)\n",
    "tiny/cup.py": "def pour():\n    import fractions\n    return fractions.Fraction(1, 2)\n",
    "tiny/weights.bin": "\0\1\2",
}


@pytest.fixture
def tiny():
    return {path: text.encode() for path, text in TINY.items()}


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    monkeypatch.setenv("PLY_CACHE", str(folder))
    return folder
