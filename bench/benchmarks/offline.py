"""`offline`: what a browser still asks of the host, once it has saved the course.

`offline` presses **Save for offline** in Chromium, and empties the browser's ordinary cache. Then
it opens the chess page, plays a move and waits for the reply, while the host counts requests.
Those for `sw.js` are counted apart: they are how a browser looks for a new build, and nothing
waits for them.
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.benchmarks.download import MOVE, REPLIED
from bench.chromium import launch_chromium
from bench.registry import ROOT, Benchmark, Figure, Values
from bench.static import serve_folder
from coursekit.build.assets import WORKER
from coursekit.build.tools import run_tool


def measure() -> Values:
    asked: list[str] = []
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        run_tool([sys.executable, "-m", "coursekit", "build", "--out", site], "no build", ROOT)
        with serve_folder(site, log=asked) as url, launch_chromium() as browser:
            page = browser.new_page()
            page.goto(f"{url}credits/")
            page.get_by_role("button", name="Save for offline").click()
            saved = page.get_by_text("Saved for offline").inner_text(timeout=300_000)
            page.goto("about:blank")
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            asked.clear()
            page.goto(f"{url}play/chess/")
            page.wait_for_function(REPLIED, arg=page.evaluate(MOVE), timeout=120_000)
    checks = asked.count(f"/{WORKER}")
    size = int(re.findall(r"\d+", saved)[0])
    return {"megabytes": size, "requests": len(asked) - checks, "checks": checks}


BENCHMARK = Benchmark(
    "offline",
    measure,
    [
        Figure("megabytes", "The saved course", "{:.0f} MB"),
        Figure("requests", "Requests for a first move, after saving for offline", at_most=0),
        Figure("checks", "Looks for a new build meanwhile"),
    ],
)
