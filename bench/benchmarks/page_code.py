"""`page-code`: the speed of a reader's code in the page, where nothing can be compiled.

Every exercise is taken from `answers/other.py`, and `selective` searches four chess positions in a
Chromium worker. Forwarded, only the answers run as Python. As source, so do their whole files and
the modules that are tied to them. Each figure is the median of three alternating workers.
"""

import json
from statistics import median
from typing import Any

from bench.benchmarks.search_speed import CHESS
from bench.browser import PAGES, bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.assets import build_assets
from coursekit.build.cache import unpacked
from coursekit.build.npm import npm_package
from coursekit.checking.answers import other_solution
from coursekit.model.course import Course

ROUNDS = 3
NODES = 4000
SEARCH = (PAGES / "reader_code.py").read_text(encoding="utf-8")


def measure() -> Values:
    course = Course.load(ROOT)
    last = course.lessons[-1]
    files = other_solution(course, last)
    edits = {it.file: files[it.file].decode() for each in course.lessons for it in each.exercises}
    assets = build_assets(course, only={last.number}).files
    [wheel] = (assets[name] for name in assets if name.endswith(".whl"))
    [bridge] = (assets[name] for name in assets if name.startswith("assets/bridge-"))
    with unpacked({"edits.json": json.dumps(edits).encode()}) as folder:
        given = {"engine.whl": wheel, "bridge.zip": bridge, "edits.json": folder / "edits.json"}
        with bench_site(given | {"runtime": npm_package(ROOT, "pyodide")[0]}) as site:

            def search(forward: bool) -> Any:
                done = site.run_worker(
                    runtime=f"{site.url}runtime/",
                    files={f"/{name}": site.url + name for name in given},
                    code=f"{SEARCH}\nmain({CHESS!r}, {NODES}, {forward})",
                )
                return json.loads(done["value"])

            rounds = [(search(False), search(True)) for _ in range(ROUNDS)]
    source, forwarded = (median(map(nodes_a_second, runs)) for runs in zip(*rounds, strict=True))
    pairs = zip(*rounds[0], strict=True)
    different = sum(one | {"timeMs": 0} != other | {"timeMs": 0} for one, other in pairs)
    speeds = {"source": source, "forwarded": forwarded, "ratio": forwarded / source}
    return speeds | {"different": different}


def nodes_a_second(answers: list[dict[str, float]]) -> float:
    return 1000 * sum(it["nodes"] for it in answers) / sum(it["timeMs"] for it in answers)


BENCHMARK = Benchmark(
    "page-code",
    measure,
    [
        Figure("source", "Nodes a second, as source"),
        Figure("forwarded", "Nodes a second, forwarded"),
        Figure("ratio", "Forwarded against source", "{:.1f} times", at_least=8),
        Figure("different", "Searches that differ in move, score or nodes", at_most=0),
    ],
)
