"""`chess-speed`, `network-speed`, `othello-pruning`, `release-speed`: search speed in Chromium.

`chess-speed` gives a second on each of four positions to our strongest player, in a Chromium
worker, and to Sunfish, in this machine's Python. Each counts its own nodes, quiescence included.
Each figure is the median of three alternating rounds.

`network-speed` gives a second on the same positions to `neural`, and to `refined`, which is the
same search with the evaluation `positional`. A worker runs them in that order and then in the
other, since a browser speeds up as it goes. Each figure is the median of three workers.

`othello-pruning` compares the players `minimax` and `deepening` at depth 6, with the classic
evaluation. The shallower passes of `deepening` count too. The twenty positions are 20 to 39 plies
into seeded games between two-ply searches. Each player warms up for a second, and each figure is
the median of three workers.

`release-speed` compares `selective` with that of commit 20530bb, which is taken from git's history
and built by its own code. Both search four chess positions to depth 11, and five of the Othello
positions to depth 12, each with its default evaluation. Each figure is the median of five
alternating workers, and the node counts must be equal.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import chess.engine

from bench.arena.chess_peers import Sunfish
from bench.browser import PAGES, bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from bench.release import released_engine
from coursekit.build.pyodide.runtime import CORE, build_runtime
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder
from engine import catalog
from engine.match import random_opening
from engine.neural.weights import FILE as NETWORK
from engine.player import Settings

ROUNDS = 3
TIME_MS = 1000
CHESS = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
]
MIDGAME_PLIES = range(20, 40)
SEARCH = (PAGES / "search.py").read_text(encoding="utf-8")


@contextmanager
def browser_search(*others: tuple[Path, Path]) -> Iterator[Callable[..., Any]]:
    """Yield a function that calls `main` of pages/search.py, each time in a fresh worker.

    Its `build` is 0 for this tree's engine, or counts from 1 among other wheels and runtimes.
    """
    engine = read_folder(ROOT, "engine")
    wheel = build_wheel(engine, 0)
    builds = [(wheel, build_runtime(ROOT, wheel, engine.items())), *others]
    files = {NETWORK: ROOT / "engine/data" / NETWORK}
    for build, paths in enumerate(builds):
        files[f"{build}/engine.whl"], files[f"{build}/runtime"] = paths
    with bench_site(files) as site:

        def search(*arguments: object, build: int = 0) -> Any:
            done = site.run_worker(
                runtime=f"{site.url}{build}/runtime/",
                stdLibURL=f"{site.url}{build}/runtime/{CORE}",
                files={"/engine.whl": f"{site.url}{build}/engine.whl", NETWORK: site.url + NETWORK},
                code=f"{SEARCH}\nmain(*{arguments!r})",
            )
            return json.loads(done["value"])

        yield search


def total(answers: list[dict[str, float]], key: str) -> float:
    return sum(answer[key] for answer in answers)


def nodes_a_second(answers: list[dict[str, float]]) -> float:
    return 1000 * total(answers, "nodes") / total(answers, "time_ms")


def ask_sunfish(position: str) -> dict[str, float]:
    """Return the nodes and the time of Sunfish's last report, so that the two belong together."""
    board, limit = chess.Board(position), chess.engine.Limit(time=TIME_MS / 1000)
    try:
        with chess.engine.SimpleEngine.popen_uci(Sunfish().command(), timeout=120) as sunfish:
            info = sunfish.play(board, limit, info=chess.engine.INFO_BASIC).info
        return {"nodes": info["nodes"], "time_ms": info["time"] * 1000}
    except (chess.engine.EngineError, TimeoutError) as fault:
        raise CourseError(f"Sunfish failed on {position}: {fault}") from None


def measure_chess(rounds: int = ROUNDS) -> Values:
    ours, theirs = [], []
    with browser_search() as search:
        for _ in range(rounds):
            theirs.append(nodes_a_second([ask_sunfish(position) for position in CHESS]))
            ours.append(nodes_a_second(search("chess", CHESS, [None], {"time_ms": TIME_MS})[0]))
    return {"ours": median(ours), "sunfish": median(theirs), "ratio": median(ours) / median(theirs)}


def measure_network(rounds: int = ROUNDS) -> Values:
    with browser_search() as search:
        job = "chess", CHESS, ["neural", "refined", "refined", "neural"], {"time_ms": TIME_MS}
        runs = [search(*job) for _ in range(rounds)]
    neural = median(nodes_a_second(run[0] + run[3]) for run in runs)
    positional = median(nodes_a_second(run[1] + run[2]) for run in runs)
    return {"neural": neural, "positional": positional, "ratio": neural / positional}


def midgame(plies: int) -> str:
    """Return where a game between two shallow searches stands after so many plies."""
    game = random_opening("othello", 0, plies).new_game()
    player = catalog.new_player("othello", "minimax", Settings(depth=2, evaluation="classic"))
    while game.ply < plies and not game.is_over():
        game.play(player.move(game).move)
    return game.position()


def measure_othello(rounds: int = ROUNDS) -> Values:
    positions = [midgame(plies) for plies in MIDGAME_PLIES]
    limits = {"depth": 6, "evaluation": "classic"}
    with browser_search() as search:
        runs = [
            search("othello", positions, ["minimax", "deepening"], limits) for _ in range(rounds)
        ]
    values: dict[str, float] = {"positions": len(positions)}
    for index, name in enumerate(("plain", "pruned")):
        values[f"{name}_ms"] = median(total(run[index], "time_ms") for run in runs) / len(positions)
        values[f"{name}_nodes"] = total(runs[0][index], "nodes") / len(positions)
    values["ratio"] = values["plain_ms"] / values["pruned_ms"]
    values["different"] = max(
        sum(plain["score"] != pruned["score"] for plain, pruned in zip(*run, strict=True))
        for run in runs
    )
    return values


def measure_against_release(rounds: int = 5) -> Values:
    cases = {"chess": (CHESS, 11), "othello": ([midgame(n) for n in MIDGAME_PLIES[::4]], 12)}
    values: dict[str, float] = {"different": 0}
    with browser_search(released_engine()) as search:
        for game, (positions, depth) in cases.items():
            job = (game, positions, ["selective"], {"depth": depth})
            runs = [search(*job, build=build)[0] for build in (0, 1) * rounds]
            ours, released = (median(map(nodes_a_second, runs[build::2])) for build in (0, 1))
            values |= {game: ours, f"{game}_released": released, f"{game}_ratio": ours / released}
            for answers in zip(*runs, strict=True):
                values["different"] += len({answer["nodes"] for answer in answers}) > 1
    return values


BENCHMARKS = [
    Benchmark(
        "release-speed",
        measure_against_release,
        [
            Figure("chess", "Nodes a second in chess"),
            Figure("chess_released", "Nodes a second in chess, at 20530bb"),
            Figure("othello", "Nodes a second in Othello"),
            Figure("othello_released", "Nodes a second in Othello, at 20530bb"),
            Figure("chess_ratio", "Chess against 20530bb", "{:.2f} times", at_least=1.6),
            Figure("othello_ratio", "Othello against 20530bb", "{:.2f} times", at_least=1.6),
            Figure("different", "Positions whose node counts differ", at_most=0),
        ],
    ),
    Benchmark(
        "chess-speed",
        measure_chess,
        [
            Figure("ours", "Nodes a second, in Chromium"),
            Figure("sunfish", "Sunfish's nodes a second, natively"),
            Figure("ratio", "In Chromium against Sunfish natively", "{:,.0f} times", at_least=50),
        ],
        default=False,
    ),
    Benchmark(
        "network-speed",
        measure_network,
        [
            Figure("neural", "Nodes a second with the network"),
            Figure("positional", "Nodes a second with positional"),
            Figure("ratio", "The network against positional", "{:.2f} times", at_least=1),
        ],
    ),
    Benchmark(
        "othello-pruning",
        measure_othello,
        [
            Figure("positions", "Positions"),
            Figure("plain_nodes", "Nodes a move, minimax"),
            Figure("pruned_nodes", "Nodes a move, ordered alpha-beta"),
            Figure("plain_ms", "Milliseconds a move, minimax", "{:,.1f}"),
            Figure("pruned_ms", "Milliseconds a move, ordered alpha-beta", "{:,.1f}"),
            Figure("ratio", "Ordered alpha-beta against minimax", "{:,.1f} times", at_least=30),
            Figure("different", "Scores that differ", at_most=0),
        ],
    ),
]
