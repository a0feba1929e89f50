"""`race`: lesson 15's race, run in Chromium by the figure that readers use.

`race` takes the median of three races at level 6. The runners go one after another, each in a
worker of its own. Each warms up for 600 ms, and then repeats a level for at least 250 ms and
reports the mean. Their moves, scores and node counts must be equal.
"""

from statistics import median

from bench.browser import bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.assets import build_assets
from coursekit.model.course import Course
from coursekit.model.errors import CourseError

ROUNDS = 3
ADD_THE_FIGURE = """async (script) => {
  await import(script);
  document.body.innerHTML = '<speed-race lesson="15"></speed-race>';
}"""


def measure() -> Values:
    assets = build_assets(Course.load(ROOT))
    rounds = []
    with bench_site(assets.files) as site:
        for _ in range(ROUNDS):
            with site.first_visit() as page:
                page.evaluate(ADD_THE_FIGURE, site.url + assets.script)
                page.get_by_role("button", name="Race").click()
                problem = page.get_by_role("alert")
                page.get_by_text("Finished").or_(problem).wait_for(timeout=600_000)
                if problem.count():  # Among others, if the runners' nodes differ.
                    raise CourseError(problem.inner_text())
                last_laps = "(race) => race.results.map((laps) => laps.at(-1))"
                rounds.append(page.locator("speed-race").evaluate(last_laps))
    nodes = rounds[0][0]["nodes"]
    compiled, javascript, interpreted = (
        1000 * nodes / median(lap["ms"] for lap in laps) for laps in zip(*rounds, strict=True)
    )
    return {
        "nodes": nodes,
        "compiled": compiled,
        "javascript": javascript,
        "interpreted": interpreted,
        "over_interpreted": compiled / interpreted,
        "over_javascript": compiled / javascript,
    }


BENCHMARK = Benchmark(
    "race",
    measure,
    [
        Figure("nodes", "Nodes at level 6, the same all three ways"),
        Figure("compiled", "Nodes a second, compiled Python"),
        Figure("javascript", "Nodes a second, JavaScript"),
        Figure("interpreted", "Nodes a second, interpreted Python"),
        Figure("over_interpreted", "Compiled against interpreted", "{:,.0f} times", at_least=200),
        Figure("over_javascript", "Compiled against JavaScript", "{:.2f} times", at_least=1.3),
    ],
)
