"""`reader-speed` and `reader-wait`: a reader's answers, as `course engine` compiles them.

`reader-speed` searches with `selective` in four engines, which must count the same nodes: ours,
ours with a comment in each exercise, ours with each exercise's variables renamed, and the other
answers that the tests accept. It takes the best processor time of five turns.

`reader-wait` starts from an empty cache, and times `course engine` in a workspace: first as it is
given, and then after an edit to one function, for each of three functions. It takes the median.
"""

import ast
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.tools import run_tool
from coursekit.checking.answers import other_solution
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, under
from coursekit.model.source import Source
from coursekit.workspace.compiled import fastest_tree

GAMES = ("chess", "othello")
LAST_LESSON = 17
SEARCH = """
import json, sys, time
from engine import catalog
from engine.player import Settings

game = catalog.new_game(sys.argv[1])
for _ in range(12):
    game.play(catalog.new_player(game.name, "deepening", Settings(depth=1)).move(game).move)
player = catalog.new_player(game.name, "selective", Settings(nodes=100_000))
player.prepare()
start = time.process_time()
nodes = player.move(game).nodes
print(json.dumps([nodes, time.process_time() - start]))
"""
EDITED = {
    "engine/chess/tapered.py": "blend",
    "engine/othello/bitboards.py": "flips",
    "engine/search/quiescence.py": "Quiescence.score",
}


def renamed(body: str, parameters: list[str]) -> str:
    tree = ast.parse(body)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)} - set(parameters)
    for name in names:
        name.id = f"my_{name.id}" if name.id in own else name.id
    return ast.unparse(tree)


def with_bodies(course: Course, change: Callable[[str, list[str]], str]) -> Files:
    files = course.checkpoint(LAST_LESSON)
    for lesson in course.lessons[: LAST_LESSON + 1]:
        for each in lesson.exercises:
            source, name = Source(each.file, files[each.file]), each.function
            files[each.file] = source.with_body(
                name, change(source.body(name), source.parameters(name))
            )
    return files


def measure_speed() -> Values:
    course = Course.load(ROOT)
    engines = {
        "ours": course.checkpoint(LAST_LESSON),
        "comments": with_bodies(course, lambda body, _: f"# Mine.\n{body}"),
        "renamed": with_bodies(course, renamed),
        "other": other_solution(course, course.lessons[LAST_LESSON]),
    }
    trees = {n: fastest_tree(course, LAST_LESSON, under("engine", f)) for n, f in engines.items()}
    values: dict[str, float] = {}
    for game in GAMES:
        for name, tree in [*trees.items()] * 5:
            command = [sys.executable, "-E", "-S", "-c", SEARCH, game]
            nodes, seconds = json.loads(run_tool(command, f"the {name} engine failed", tree))
            if nodes != values.setdefault("nodes", nodes):
                raise CourseError(f"the {name} engine searched {nodes} nodes of {game}")
            values[f"{game}_{name}"] = max(values.get(f"{game}_{name}", 0), nodes / seconds)
        for name in [*trees][1:]:
            values[f"{game}_{name}"] /= values[f"{game}_ours"]
    return values


def measure_wait() -> Values:
    with TemporaryDirectory() as scratch:
        workspace, cache = Path(scratch, "work"), {"PLY_CACHE": str(Path(scratch, "cache"))}
        course = [sys.executable, "-m", "coursekit"]

        def wait() -> float:
            start = time.perf_counter()
            run_tool([*course, "engine", "perft", "othello", "1"], "it failed", workspace, cache)
            return time.perf_counter() - start

        run_tool([*course, "checkout", str(LAST_LESSON), workspace], "no workspace", ROOT, cache)
        cold, waits = wait(), []
        other = other_solution(given := Course.load(ROOT), given.lessons[LAST_LESSON])
        for path, name in EDITED.items():
            body = Source(path, other[path]).body(name)
            file = workspace / path
            file.write_bytes(Source(path, file.read_bytes()).with_body(name, body))
            waits.append(wait())
    return {"cold": cold, "edit": median(waits), "ratio": median(waits) / cold}


BENCHMARKS = [
    Benchmark(
        "reader-speed",
        measure_speed,
        [
            figure
            for game in GAMES
            for figure in (
                Figure(f"{game}_ours", f"Our answers, {game}, nodes a second"),
                Figure(f"{game}_comments", f"With comments, {game}", "{:.0%}", at_least=0.95),
                Figure(f"{game}_renamed", f"Variables renamed, {game}", "{:.0%}", at_least=0.5),
                Figure(f"{game}_other", f"Other answers, {game}", "{:.1%}", at_least=0.1),
            )
        ],
    ),
    Benchmark(
        "reader-wait",
        measure_wait,
        [
            Figure("cold", "Cold native build", "{:,.1f} s"),
            Figure("edit", "After an edit to one function", "{:,.1f} s"),
            Figure("ratio", "That wait, as a share of a cold build", "{:.1%}", at_most=0.1),
        ],
    ),
]
