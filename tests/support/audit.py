"""Lists the site's pages, loads one as a slow network would, and draws its widgets."""

import re
from contextlib import contextmanager

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 667}
# After the stylesheets, in the order in which they are let through.
LATE_FILES = [
    "**/logo.svg",
    "**/javascripts/bundle.*.js",
    "**/assets/main-*.js",
    "**/*.woff2",
    "**/*.asm.wasm",
]

# The outermost custom elements that take up room.
WIDGETS = """() => [...document.querySelectorAll("article *")].filter((it, _, all) =>
  it.localName.includes("-") && it.namespaceURI.endsWith("xhtml") && it.checkVisibility()
).filter((it, _, all) => !all.some((other) => other !== it && other.contains(it)))"""

DRAW = """async (widgets) => {
  const frame = () => new Promise(requestAnimationFrame);
  const parts = {
    "compare-players": ".compare-board .fig-board",
    "data-chart": ".chart-numbers",
    "engine-workshop": "game-board",
    "exact-scores": ".fig-heading",
    "lesson-editor": "my-code button",
    "live-match": "[name=first] option + option",
    "monte-carlo-tree": ".carlo-tree",
    "move-scores": ".score-row",
    "piece-worth": ".worth-board",
    "ply-strip": ".strip",
    "rung-gauntlet": "arena-match button",
    "search-tree": ":is(.tree-node, .tree-branch)",
    "sequential-test": "polyline",
    "square-weights": ".weights-map",
    "tiny-network": ".net-truth",
    "work-backup": "button",
  };
  const giveUp = performance.now() + 60_000;
  for (const widget of widgets) {
    widget.scrollIntoView({ block: "center" });
    await widget.ready;
    while (!widget.querySelector(`${parts[widget.localName] ?? "*"}, [role=alert]`)) {
      if (performance.now() > giveUp) throw new Error(`<${widget.localName}> was never drawn`);
      widget.querySelector("my-code")?.scrollIntoView({ block: "nearest" });
      await new Promise((later) => setTimeout(later, 50));
    }
    await frame().then(frame);
  }
}"""

WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => {
  for (const { value, sources } of list.getEntries()) {
    const moved = sources.map(({ node }) => node?.cloneNode().outerHTML ?? node?.textContent);
    shifts.push({ value, moved: moved.map((text) => text?.slice(0, 80)) });
  }
}).observe({ type: "layout-shift", buffered: true });
"""


def pages_of(site):
    """Every page's address. One that only redirects is no page."""
    pages = [it for it in site.rglob("*.html") if b'http-equiv="refresh"' not in it.read_bytes()]
    return sorted(page.relative_to(site).as_posix().removesuffix("index.html") for page in pages)


def plain_pages(site):
    """The manual's pages that have no widget, and so start no Python. The shortest comes first."""
    paths = [path for path in pages_of(site) if path.startswith("reference/")]
    texts = {path: (site / path / "index.html").read_text(encoding="utf-8") for path in paths}
    plain = [
        path for path in paths if not re.search(r"</(?!save-offline)[a-z]+-[a-z]+>", texts[path])
    ]
    return sorted(plain, key=lambda path: len(texts[path]))


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@contextmanager
def first_paint(page, url):
    """Show the page with its styles alone. After the block, the rest arrives kind by kind."""
    held = {pattern: [] for pattern in LATE_FILES}
    for pattern in LATE_FILES:
        page.route(pattern, lambda route, _, kind=pattern: hold(route, kind))

    def hold(route, kind):
        held[kind].append(route) if kind in held else route.continue_()

    page.goto(url, wait_until="commit")
    page.locator("main").wait_for()
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    yield
    for pattern in LATE_FILES:
        for route in held.pop(pattern):
            route.continue_()
        if "main-" in pattern:
            page.wait_for_load_state("domcontentloaded")
        settle(page)
    for pattern in LATE_FILES:
        page.unroute(pattern)


def draw_widgets(page):
    page.evaluate(f"({DRAW})(({WIDGETS})())")


def draw_all(page):
    """Draw the widgets, of which none may complain."""
    draw_widgets(page)
    assert "".join(page.locator("article [role=alert]").all_inner_texts()).strip() == "", page.url


def widget_heights(page):
    return page.evaluate(f"({WIDGETS})().map((it) => [it.localName, it.offsetHeight])")


def shift_faults(page):
    """A total of 0.001 is a hundredth of what Core Web Vitals still calls good."""
    shifts = page.evaluate("shifts")
    return [f"shift: {shift}" for shift in shifts] * (sum(s["value"] for s in shifts) > 0.001)
