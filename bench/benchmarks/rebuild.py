"""`rebuild`: an unchanged build against one that starts from an empty cache.

`rebuild` times the cold build once, which includes fetching pyodide-build. It then takes the median
of three more builds with nothing changed. Last comes a cold build of commit 20530bb.
"""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.registry import ROOT, Benchmark, Figure, Values
from bench.release import released_tree
from coursekit.build.tools import run_tool

REBUILDS = 3


def timed_build(scratch: Path, root: Path = ROOT) -> float:
    command = [sys.executable, "-m", "coursekit", "build", "--out", str(scratch / "site")]
    start = time.perf_counter()
    run_tool(command, "the build failed", root, {"PLY_CACHE": str(scratch / "cache")})
    return time.perf_counter() - start


def measure() -> Values:
    with TemporaryDirectory() as scratch:
        cold = timed_build(Path(scratch))
        unchanged = median(timed_build(Path(scratch)) for _ in range(REBUILDS))
    with TemporaryDirectory() as scratch:
        released = timed_build(Path(scratch), released_tree())
    return {
        "cold": cold,
        "unchanged": unchanged,
        "ratio": unchanged / cold,
        "released": released,
        "over_released": cold / released,
    }


BENCHMARK = Benchmark(
    "rebuild",
    measure,
    [
        Figure("cold", "Cold build", "{:,.1f} s"),
        Figure("unchanged", "Unchanged rebuild", "{:,.1f} s"),
        Figure("ratio", "Unchanged rebuild, as a share of a cold one", "{:.1%}", at_most=0.1),
        Figure("released", "Cold build of 20530bb", "{:,.1f} s"),
        Figure("over_released", "Cold build against 20530bb", "{:.2f} times", at_most=1.3),
    ],
)
