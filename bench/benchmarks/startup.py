"""`startup`: how soon a board is ready, against stock Pyodide with no engine.

`startup` times a `<game-board>` from being added to being `ready`, which includes downloading and
importing the engine. The other side is a worker that only calls `loadPyodide()` on the npm package.
The browser's cache is empty, and the server is on the same machine. Each figure is the median of
seven alternating runs.
"""

from statistics import median

from bench.browser import bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.assets import build_assets
from coursekit.build.npm import npm_package
from coursekit.model.course import Course

ROUNDS = 7
TIME_A_BOARD = """async ({ script, game, lesson }) => {
  await import(script);
  const start = performance.now();
  const board = document.createElement("game-board");
  board.setAttribute("game", game);
  board.setAttribute("lesson", lesson);
  document.body.append(board);
  await board.ready;
  return performance.now() - start;
}"""


def measure() -> Values:
    course = Course.load(ROOT)
    assets = build_assets(course)
    lesson = [lesson for lesson in course.lessons if lesson.boards][-1]
    stock_pyodide, _ = npm_package(ROOT, "pyodide")
    ours, stock = [], []
    with bench_site({**assets.files, "stock": stock_pyodide}) as site:
        board = {
            "script": site.url + assets.script,
            "game": lesson.boards[0].game,
            "lesson": lesson.number,
        }
        for _ in range(ROUNDS):
            with site.first_visit() as page:
                ours.append(page.evaluate(TIME_A_BOARD, board))
            stock.append(site.run_worker(runtime=f"{site.url}stock/")["ms"])
    return {"ours": median(ours), "stock": median(stock), "ratio": median(ours) / median(stock)}


BENCHMARK = Benchmark(
    "startup",
    measure,
    [
        Figure("ours", "Our worker, with the engine loaded", "{:,.0f} ms"),
        Figure("stock", "Stock Pyodide", "{:,.0f} ms"),
        Figure("ratio", "Time to ready, as a share of stock Pyodide's", "{:.0%}", at_most=0.5),
    ],
)
