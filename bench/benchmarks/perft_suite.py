"""`perft-suite`: the compiled chess rules against published counts.

`perft-suite` checks every count up to 50 million in `chess/perft.epd` under DATA. A line of that
file is `FEN ;D1 20 ;D2 400`.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from bench.compiled import run_compiled
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError

LARGEST = 50_000_000
COUNT = re.compile(r"\s*D(\d+)\s+(\d+)\s*")
PERFT_AT_DEPTHS = """
import sys
from engine.catalog import new_game
from engine.perft import perft

print([perft(new_game("chess", sys.argv[1]), int(depth)) for depth in sys.argv[2:]])
"""


def read_suite(path: Path) -> Iterator[tuple[str, dict[str, int]]]:
    """Yield each position with its counts by depth, from lines like `FEN ;D1 20 ;D2 400`."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        position, *fields = line.strip().rstrip(";").split(";")
        counts = [COUNT.fullmatch(field) for field in fields]
        if not counts or None in counts:
            raise CourseError(f"{path}:{number}: expected a line like `FEN ;D1 20 ;D2 400`")
        yield position.strip(), {c[1]: int(c[2]) for c in counts if c and int(c[2]) <= LARGEST}


def measure(path: Path) -> Values:
    suite = [(position, counts) for position, counts in read_suite(path) if counts]
    if not suite:
        raise CourseError(f"{path} holds no perft count up to {LARGEST:,}")
    wrong = 0
    for position, counts in suite:
        found = run_compiled(PERFT_AT_DEPTHS, position, *counts)
        for (depth, expected), leaves in zip(counts.items(), found, strict=True):
            if leaves != expected:
                wrong += 1
                print(f"perft {depth} of {position} is {expected}, not {leaves}", file=sys.stderr)
    expectations = [count for _, counts in suite for count in counts.values()]
    return {
        "positions": len(suite),
        "counts": len(expectations),
        "leaves": sum(expectations),
        "wrong": wrong,
    }


BENCHMARK = Benchmark(
    "perft-suite",
    measure,
    [
        Figure("positions", "Positions"),
        Figure("counts", "Counts checked"),
        Figure("leaves", "Leaves in all"),
        Figure("wrong", "Wrong counts", at_most=0),
    ],
    default=False,
    data=["chess/perft.epd"],
)
