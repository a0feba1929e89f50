"""`match-speed` and `match-memory`: what `course match` costs.

`match-speed` times whole commands, start-up included, as `selective` plays itself at chess at
1,000 nodes a move: `engine match`, then `course match` with one job and with two. All three must
report the same result.

`match-memory` plays 2,000 quick games of Filler, written as PGN. It compares the resident memory
of all the command's processes over the last tenth of the games with that over the second tenth.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.tools import run_tool
from coursekit.model.errors import CourseError

COURSE = (sys.executable, "-m", "coursekit")
RUNS = {"engine": ("engine", "match"), "one": ("match",), "two": ("match", "--jobs=2")}
TIMED_GAMES, MANY_GAMES = 100, 2000


def measure_speed() -> Values:
    terms = ["chess", "selective", "selective", "--nodes=1000", "--json"]
    run_tool([*COURSE, "match", *terms, "--games=2"], "the engine did not compile", ROOT)
    rates, results = {}, set()
    for name, command in RUNS.items():
        start = time.perf_counter()
        said = run_tool([*COURSE, *command, *terms, f"--games={TIMED_GAMES}"], "it failed", ROOT)
        rates[name] = TIMED_GAMES / (time.perf_counter() - start)
        results.add(tuple(json.loads(said)[key] for key in ("wins", "draws", "losses")))
    if len(results) > 1:
        raise CourseError(f"the same match ended in different ways: {results}")
    return rates | {"share": rates["one"] / rates["engine"], "gain": rates["two"] / rates["one"]}


def megabytes(root: int) -> float:
    """The resident memory of a process and its descendants."""
    listing = run_tool(["ps", "-A", "-o", "pid=,ppid=,rss="], "cannot list the processes")
    rows = [tuple(map(int, line.split())) for line in listing.splitlines()]
    family = [root]
    for member in family:
        family += [pid for pid, parent, _ in rows if parent == member]
    return sum(size for pid, _, size in rows if pid in family) / 1024


def measure_memory() -> Values:
    tenths: list[list[float]] = [[] for _ in range(11)]
    with TemporaryDirectory() as scratch:
        pgn = Path(scratch, "games.pgn")
        pgn.touch()
        terms = ["filler", "selective:hash-mb=1", "greedy", "--nodes=50", f"--games={MANY_GAMES}"]
        command = [*COURSE, "match", *terms, f"--pgn={pgn}"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as match:
            while match.poll() is None:
                size = megabytes(match.pid)
                tenths[10 * pgn.read_bytes().count(b"[Event ") // MANY_GAMES].append(size)
                time.sleep(0.25)
    if match.returncode:
        raise CourseError("the match failed")
    early, late = median(tenths[1]), median(tenths[9])
    return {"early": early, "late": late, "growth": late / early}


BENCHMARKS = [
    Benchmark(
        "match-speed",
        measure_speed,
        [
            Figure("engine", "`engine match`, games a second", "{:.1f}"),
            Figure("share", "`course match` with one job, beside that", "{:.0%}", at_least=0.7),
            Figure("gain", "Two jobs, as a multiple of one", "{:.2f}", at_least=1.7),
        ],
    ),
    Benchmark(
        "match-memory",
        measure_memory,
        [
            Figure("early", "Memory of a match, early on", "{:,.0f} MB"),
            Figure("growth", "After 2,000 games, as a multiple of that", "{:.2f}", at_most=1.05),
        ],
    ),
]
