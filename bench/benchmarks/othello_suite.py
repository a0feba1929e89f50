"""`othello-suite`: the compiled Othello rules against published counts and recorded games.

`othello-suite` reads two files under DATA. `othello/perft.tsv` has the columns `depth` and `nodes`,
and is checked to depth 10. Every game of `othello/games.tsv` is replayed. Its columns are `moves`
(such as `f5d6c3`), `recorded_score`, `black_discs`, `white_discs` and `passes`.
"""

import csv
import json
import sys
from pathlib import Path

from bench.compiled import run_compiled
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError

DEEPEST = 10
PERFT_AT_DEPTHS = """
import sys
from engine.catalog import new_game
from engine.perft import perft

print([perft(new_game("othello"), int(depth)) for depth in sys.argv[1:]])
"""
# Prints how each game ends, in the terms of games.tsv, or why it was refused.
REPLAY = """
import json, re, sys
from engine.catalog import new_game
from engine.errors import InputError

def ending(transcript):
    try:
        game = new_game("othello", moves=re.findall("..", transcript))
    except InputError as error:
        return str(error)
    lead = -game.margin() if game.turn else game.margin()
    score = f"{32 + lead // 2}-{32 - lead // 2}" if game.is_over() else "unfinished"
    passes = [game.move_text(move) for move in game.history()].count("pass")
    return [score, *map(str, game.details()["discs"]), str(passes)]

print(json.dumps([ending(transcript) for transcript in sys.argv[1:]]))
"""
ENDING = ("recorded_score", "black_discs", "white_discs", "passes")
GAMES_AT_ONCE = 200  # A command line holds only so much.


def read_table(path: Path, *columns: str) -> list[list[str]]:
    """Return these columns of a tab-separated file whose first line names them."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    records = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    rows = [[(record.get(column) or "").strip() for column in columns] for record in records]
    if not rows or not all(all(row) for row in rows):
        raise CourseError(f"{path} needs the tab-separated columns {', '.join(columns)}")
    return rows


def read_counts(path: Path) -> dict[str, int]:
    rows = read_table(path, "depth", "nodes")
    if not all(cell.isdecimal() for row in rows for cell in row):
        raise CourseError(f"{path} has a depth or a count that is not a whole number")
    return {depth: int(nodes) for depth, nodes in rows if int(depth) <= DEEPEST}


def measure(perft_file: Path, games_file: Path) -> Values:
    counts, games = read_counts(perft_file), read_table(games_file, "moves", *ENDING)
    expected = [(f"perft {depth}", count) for depth, count in counts.items()]
    recorded = [(f"game {number}", row[1:]) for number, row in enumerate(games, 1)]
    found = run_compiled(PERFT_AT_DEPTHS, *counts)
    for first in range(0, len(games), GAMES_AT_ONCE):
        found += run_compiled(REPLAY, *(row[0] for row in games[first : first + GAMES_AT_ONCE]))
    wrong = 0
    for (what, right), answer in zip([*expected, *recorded], found, strict=True):
        if answer != right:
            wrong += 1
            print(f"{what} is {json.dumps(right)}, not {json.dumps(answer)}", file=sys.stderr)
    return {"counts": len(counts), "games": len(games), "wrong": wrong}


BENCHMARK = Benchmark(
    "othello-suite",
    measure,
    [
        Figure("counts", "Perft counts checked"),
        Figure("games", "Games replayed"),
        Figure("wrong", "Wrong counts and games", at_most=0),
    ],
    default=False,
    data=["othello/perft.tsv", "othello/games.tsv"],
)
