"""`solve-18`, `fforum`, `fforum-40`: the Othello solver's reach, answers and speed.

`solve-18` gives the `solver` player 4 seconds in one Chromium worker, on each of 20 endings. They
come from seeded games between two-ply searches.

`fforum` solves every scored move in `othello/fforum-1-19.obf` under DATA, compiled.

`fforum-40` solves the first position of `othello/fforum-40-59.obf`, compiled. It compares the
processor time with that of Othello's perft to depth 12.
"""

import json
import re
import sys
from pathlib import Path

from bench.benchmarks.search_speed import browser_search
from bench.compiled import run_compiled
from bench.figures.lesson_17 import ending
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError

STRONGEST_LEVEL_MS = 4000
PROBLEM = re.compile(r"([XO-]{64} [XO]);((?:\s*[A-H][1-8]:[+-]?\d+;)+)\s*")
# Prints the processor seconds that a command takes, and its last line.
TIMED = """
import contextlib, io, json, sys, time
from engine.__main__ import main

start = time.process_time()
with contextlib.redirect_stdout(io.StringIO()) as out:
    status = main(sys.argv[1:])
print(json.dumps([time.process_time() - start, out.getvalue().splitlines()[-1:]]))
sys.exit(status)
"""


def read_problems(path: Path) -> list[tuple[str, dict[str, int]]]:
    """Return each position of an .obf file, with the scores that it lists for the moves."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    problems = []
    for number, line in enumerate(lines, 1):
        if found := PROBLEM.fullmatch(line):
            scores = re.findall(r"(\w\d):([+-]?\d+)", found[2])
            problems.append((found[1], {move.lower(): int(score) for move, score in scores}))
        elif line.strip():
            raise CourseError(f"line {number} of {path} is not a position with scored moves")
    if not problems:
        raise CourseError(f"{path} has no positions")
    return problems


def measure_reach() -> Values:
    positions = [ending("othello", 18, number, seed=18).position() for number in range(20)]
    with browser_search() as search:
        (answers,) = search("othello", positions, ["solver"], {"time_ms": STRONGEST_LEVEL_MS})
    times = sorted(answer["time_ms"] for answer in answers)
    solved = sum(each["exact"] and each["time_ms"] <= STRONGEST_LEVEL_MS for each in answers)
    return {"solved": solved, "median_ms": times[len(times) // 2], "slowest_ms": times[-1]}


def measure_answers(path: Path) -> Values:
    problems, wrong = read_problems(path), 0
    for position, scores in problems:
        command = ["solve", "othello", f"--position={position}", "--all", "--json"]
        answer = json.loads(run_compiled(TIMED, *command)[1][0])
        found = {**answer["moves"], "best": answer["score"]}
        for move, score in {**scores, "best": max(scores.values())}.items():
            if found.get(move) != score:
                wrong += 1
                print(f"{position}: {move} is {score}, not {found.get(move)}", file=sys.stderr)
    moves = sum(len(scores) for _, scores in problems)
    return {"positions": len(problems), "moves": moves, "wrong": wrong}


def measure_speed(path: Path) -> Values:
    position, scores = read_problems(path)[0]
    solve, (line,) = run_compiled(TIMED, "solve", "othello", f"--position={position}", "--json")
    answer = json.loads(line)
    if answer["score"] != max(scores.values()):
        raise CourseError(f"{position} is worth {max(scores.values())}, not {answer['score']}")
    perft, _ = run_compiled(TIMED, "perft", "othello", "12")
    return {"nodes": answer["nodes"], "solve": solve, "perft": perft, "ratio": solve / perft}


BENCHMARKS = [
    Benchmark(
        "solve-18",
        measure_reach,
        [
            Figure("solved", "Of 20 endings with 18 empty squares, solved in 4 s", at_least=18),
            Figure("median_ms", "Milliseconds, the median"),
            Figure("slowest_ms", "Milliseconds, the slowest"),
        ],
    ),
    Benchmark(
        "fforum",
        measure_answers,
        [
            Figure("positions", "Positions"),
            Figure("moves", "Moves scored"),
            Figure("wrong", "Wrong scores", at_most=0),
        ],
        default=False,
        data=["othello/fforum-1-19.obf"],
    ),
    Benchmark(
        "fforum-40",
        measure_speed,
        [
            Figure("nodes", "Nodes to solve position 40"),
            Figure("solve", "Seconds to solve it", "{:.2f}"),
            Figure("perft", "Seconds for perft to depth 12", "{:.2f}"),
            Figure("ratio", "The solve, as a share of perft's time", "{:.0%}", at_most=1),
        ],
        default=False,
        data=["othello/fforum-40-59.obf"],
    ),
]
