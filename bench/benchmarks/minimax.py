"""`minimax`: the wheel in Chromium, with and without its Wasm modules.

`minimax` searches three chess positions, at depths 3 and 4, in a worker. Each side warms up for a
second, and then repeats the searches for at least two. Their moves, scores and node counts must be
equal. Each figure is the median of three workers.
"""

import json
from statistics import median

from bench.browser import PAGES, bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.pyodide.runtime import CORE, build_runtime
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder

ROUNDS = 3
CASES = (
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4),
)
SEARCH = (PAGES / "minimax.py").read_text(encoding="utf-8")


def measure() -> Values:
    engine = read_folder(ROOT, "engine")
    wheel = build_wheel(engine, 0)
    runtime = build_runtime(ROOT, wheel, engine.items())
    times: dict[bool, list[float]] = {True: [], False: []}
    expected = None
    with bench_site({"engine.whl": wheel, "runtime": runtime}) as site:
        for wasm in (True, False) * ROUNDS:
            done = site.run_worker(
                runtime=f"{site.url}runtime/",
                stdLibURL=f"{site.url}runtime/{CORE}",
                files={"/engine.whl": f"{site.url}engine.whl"},
                code=f"{SEARCH}\nmain({CASES}, {wasm})",
            )
            answers, seconds = json.loads(done["value"])
            expected = expected or answers
            if answers != expected:
                raise CourseError(f"two runs of minimax differ: {expected} and {answers}")
            times[wasm].append(seconds)
    nodes = sum(answer["nodes"] for answer in answers)
    compiled, interpreted = nodes / median(times[True]), nodes / median(times[False])
    return {
        "nodes": nodes,
        "compiled": compiled,
        "interpreted": interpreted,
        "ratio": compiled / interpreted,
    }


BENCHMARK = Benchmark(
    "minimax",
    measure,
    [
        Figure("nodes", "Nodes, the same both ways"),
        Figure("compiled", "Nodes a second, compiled"),
        Figure("interpreted", "Nodes a second, interpreted"),
        Figure("ratio", "Compiled against interpreted, in Chromium", "{:,.0f} times", at_least=100),
    ],
)
