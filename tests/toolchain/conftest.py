"""The smallest course, and a tiny package: `kettle` cimports `flame`, which cimports `bits`."""

from pathlib import Path

import pytest

from coursekit.build.cache import write_files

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

SMALLEST_COURSE = {
    "engine/__init__.py": b"",
    "engine/catalog.py": b"""
class Nim:
    def position(self): return "21 sticks"
def game_names(): return ["nim"]
def new_game(name, seed=0): return Nim()
def player_types(game): return []
def evaluation_types(game): return []
def new_evaluation(game, name): pass
""",
    "engine/player.py": b"class Settings: pass",
    "lessons/00-nim/lesson.toml": b"""
title = "Nim"
summary = "Take sticks."
files = [
    {path = "engine/__init__.py", purpose = "-"},
    {path = "engine/catalog.py", purpose = "-"},
    {path = "engine/player.py", purpose = "-"},
]
boards = [{game = "nim", time_ms = 50}]
""",
    "site_assets/python/bridge/__init__.py": b"",
    "site_assets/main.ts": b'import all from "course:catalog"; console.log(JSON.stringify(all));',
    "site_assets/runtime/worker.ts": b"postMessage(1);",
    "site_assets/figures/race/race-worker.ts": b"postMessage(2);",
    "site_assets/main.css": b"a { color: red }",
}


@pytest.fixture
def smallest_course():
    """Writes a course of one lesson, with no npm packages, in the folder given."""

    def write(folder):
        pins = {name: (ROOT / name).read_bytes() for name in ("package.json", "package-lock.json")}
        write_files(folder, SMALLEST_COURSE | pins)
        return folder

    return write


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
