"""`workers`, `workers-match`, `worker-memory`: the pool behind assets/engine.js.

`workers` compares the total times of one worker and of two, so it needs two idle cores. The
strongest player searches ten seeded middlegames of Othello and ten of chess, to depth 13, with
empty tables. After a second's warm-up for each game, the two sides take turns on each position.

`workers-match` plays two workers against one in Chromium: 56 games of Othello at 100 ms a move,
with colours swapped. So few games can show only a large difference.

`worker-memory` adds up one worker's Wasm memory, JavaScript heap and buffers. It reads them after
long searches in all three games have filled the table. It reads them again after 50 games at 5 ms a
move, each cut off at 60 plies. Compiled code is not counted, because all workers share it.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from playwright.sync_api import Page

from bench.browser import bench_site
from bench.compiled import run_compiled
from bench.progress import Progress, Record
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.assets import build_assets
from coursekit.model.course import Course
from engine.game import Game
from engine.match import random_opening
from engine.pairs import count_pairs

DEPTHS = {"othello": 13, "chess": 13}
MATCH_GAMES, MATCH_MS = 56, 100
MEMORY_GAMES, MEMORY_MS, MEMORY_PLIES = 50, 5, 60
GAMES = ("chess", "othello", "filler")

POSITIONS = ROOT / "bench/figures/positions.py"
MIDDLEGAMES = """
import json, runpy, sys
middlegames = runpy.run_path(sys.argv[2])["middlegames"]
print(json.dumps([game.position() for game in middlegames(sys.argv[1])]))
"""
START = """async ([url, sizes]) => {
  const { createEngine } = await import(url);
  window.engines = {};
  for (const workers of sizes) engines[workers] = await createEngine({ workers });
}"""


@contextmanager
def engines(*sizes: int) -> Iterator[Page]:
    """Open a page that has an engine for each of these numbers of workers."""
    with bench_site(build_assets(Course.load(ROOT)).files) as site, site.first_visit() as page:
        page.evaluate(START, [f"{site.url}assets/engine.js", sizes])
        yield page


def ask(page: Page, workers: int, **request: object) -> Any:
    return page.evaluate("([size, it]) => engines[size].findBestMove(it)", [workers, request])


def play(page: Page, workers: int, game: Game, time_ms: int) -> None:
    moves = [game.move_text(move) for move in game.history()]
    best = ask(page, workers, game=game.name, position=game.start, moves=moves, timeMs=time_ms)
    game.play_text(best["move"])


def measure_speed() -> Values:
    times = {(game, workers): 0.0 for game in DEPTHS for workers in (1, 2)}
    nodes = {1: 0, 2: 0}
    with engines(1, 2) as page:
        for game, depth in DEPTHS.items():
            for workers in nodes:
                ask(page, workers, game=game, timeMs=1000)
            for position in run_compiled(MIDDLEGAMES, game, str(POSITIONS)):
                for workers in nodes:
                    best = ask(page, workers, game=game, position=position, depth=depth)
                    times[game, workers] += best["timeMs"]
                    nodes[workers] += best["nodes"]
    one, two = (sum(times[game, workers] for game in DEPTHS) for workers in (1, 2))
    by_game = {game: times[game, 1] / times[game, 2] for game in DEPTHS}
    return {**by_game, "work": nodes[2] / nodes[1], "ratio": one / two}


def match_game(page: Page, number: int) -> Record:
    game, teams_side = random_opening("othello", 1, number // 2).new_game(), number % 2
    while (outcome := game.outcome()) is None:
        play(page, 2 if game.turn == teams_side else 1, game, MATCH_MS)
    return {"points": 0.5 if outcome.winner is None else float(outcome.winner == teams_side)}


def measure_match() -> Values:
    # The names of the assets carry the hashes of everything that plays.
    progress = Progress("workers-match", sorted(build_assets(Course.load(ROOT)).files), MATCH_MS)
    points = []
    with engines(1, 2) as page:
        for workers in (1, 2):
            ask(page, workers, game="othello", timeMs=1000)
        for number in range(MATCH_GAMES):
            points.append(progress.part(str(number), partial(match_game, page, number))["points"])
    pairs = count_pairs(points)
    low, high = pairs.interval()
    return {"games": len(points), "low": low, "high": high, "score": pairs.score}


def megabytes_held(page: Page) -> float:
    """The only worker's Wasm memory, and its JavaScript heap and buffers after a collection."""
    [worker] = page.workers
    debugger = page.context.new_cdp_session(page)
    targets = debugger.send("Target.getTargets")["targetInfos"]
    [target] = [each["targetId"] for each in targets if each["type"] == "worker"]
    session = debugger.send("Target.attachToTarget", {"targetId": target})
    replies: dict[object, Any] = {}

    def note(event: Any) -> None:
        reply = json.loads(event["message"])
        replies[reply.get("id")] = reply

    debugger.on("Target.receivedMessageFromTarget", note)
    for number, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage")):
        message = json.dumps({"id": number, "method": method})
        debugger.send("Target.sendMessageToTarget", {**session, "message": message})
        while number not in replies:
            page.wait_for_timeout(20)
    debugger.detach()
    heap = replies[1]["result"]
    wasm = worker.evaluate("python._module.HEAPU8.length")
    return float(wasm + heap["usedSize"] + heap["backingStorageSize"]) / 1e6


def measure_memory() -> Values:
    with engines(1) as page:
        for name in GAMES:
            ask(page, 1, game=name, timeMs=4000)
        before = megabytes_held(page)
        for number in range(MEMORY_GAMES):
            game = random_opening(GAMES[number % len(GAMES)], 1, number).new_game()
            while not game.is_over() and game.ply < MEMORY_PLIES:
                play(page, 1, game, MEMORY_MS)
        after = megabytes_held(page)
    return {"held": max(before, after), "growth": after - before}


BENCHMARKS = [
    Benchmark(
        "workers",
        measure_speed,
        [
            Figure("othello", "Speed-up in Othello", "{:.2f} times"),
            Figure("chess", "Speed-up in chess", "{:.2f} times"),
            Figure("work", "Two workers' nodes, against one's", "{:.2f} times"),
            Figure("ratio", "Two workers' speed to a depth, against one's", "{:.2f} times", 1.3),
        ],
    ),
    Benchmark(
        "workers-match",
        measure_match,
        [
            Figure("games", "Games"),
            Figure("low", "The score's 95% interval, from", "{:.1%}"),
            Figure("high", "The score's 95% interval, to", "{:.1%}"),
            Figure("score", "Two workers' score against one, at equal time", "{:.1%}", 0.5),
        ],
        default=False,
    ),
    Benchmark(
        "worker-memory",
        measure_memory,
        [
            Figure("held", "Memory that a worker holds", "{:.0f} MB", at_most=100),
            # The JavaScript heap differs a little from one reading to the next.
            Figure("growth", "Its growth over 50 games", "{:.1f} MB", at_most=1),
        ],
    ),
]
