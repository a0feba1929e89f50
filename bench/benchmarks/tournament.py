"""`tournament`: `course tournament` with 60 small Filler bots, five of them broken.

The 55 sound ones are players in five folders, so that five engines are compiled and not 55. Of the
others, one is a broken zip, one has a syntax error and one names no player. One crashes and one
makes an illegal move, each at its first turn. Every two play one opening from both sides, two games
at a time.

A sound bot must never forfeit, and one that cannot start always must. The last two win against
those that cannot start. Against each other, whichever is to move forfeits.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.cache import write_files
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder

FOLDERS, EACH = 5, 11
HEAD = "from engine.player import Choice, Player\n"
BOT = """
class Bot{0}(Player):
    name = "bot{0}"

    def choose(self, game):
        moves = sorted(game.legal_moves())
        return Choice({1})
"""
SOUND = "moves[(game.ply * {0} // 7 + {0}) % len(moves)]"


def enter(home: Path) -> dict[str, int]:
    """Write the bots, and return each entrant with the number of games that it should forfeit."""
    engine = read_folder(ROOT, "engine")
    forfeits: dict[str, int] = {}

    def write(folder: str, moves: dict[int, str]) -> list[str]:
        source = HEAD + "".join(BOT.format(*each) for each in moves.items())
        write_files(home / folder, engine | {"engine/players/bots.py": source.encode()})
        return [f"bot{number}@{folder}" for number in moves]

    for team in range(FOLDERS):
        moves = {number: SOUND.format(number) for number in range(team * EACH, (team + 1) * EACH)}
        forfeits |= dict.fromkeys(write(f"team{team}", moves), 0)
    sound = len(forfeits)
    (home / "torn.zip").write_bytes(b"PK\3\4")
    absent = ["bot0@torn.zip", *write("typo", {0: "moves[0"}), "nobody@team0"]
    faulty = write("faulty", {0: "moves[100]", 1: "max(moves) + 1"})
    return forfeits | dict.fromkeys(absent, 2 * (sound + 4)) | dict.fromkeys(faulty, 2 * sound + 1)


def measure() -> Values:
    with TemporaryDirectory() as home:
        expected = enter(Path(home))
        command = [sys.executable, "-m", "coursekit", "tournament", "filler", *expected]
        command += ["--games", "2", "--jobs", "2", "--out", "page", "--json"]
        started = time.perf_counter()
        done = subprocess.run(command, cwd=home, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - started
    if done.returncode:
        raise CourseError(f"the tournament failed: {done.stderr[-300:]}")
    rows = json.loads(done.stdout)["standings"]
    found = {row["name"]: row["forfeits"] for row in rows}
    return {
        "games": sum(row["games"] for row in rows) / 2,
        "wrong": sum(found.get(name) != count for name, count in expected.items()),
        "seconds": seconds,
    }


BENCHMARK = Benchmark(
    "tournament",
    measure,
    [
        Figure("games", "Games among 60 bots", at_least=60 * 59),
        Figure("wrong", "Bots with the wrong number of forfeits", at_most=0),
        Figure("seconds", "Seconds"),
    ],
)
