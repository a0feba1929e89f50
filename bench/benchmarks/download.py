"""`download`: all that a first visit fetches, up to the computer's first move.

`download` makes first visits in Chromium: to the home page, to lesson 17, and to the last lesson
that has an opponent. Each plays one move and waits for the reply. Every file that the page or its
workers ask for is gzipped at level 6, and counted once. The first two visits are also made to the
site of commit 20530bb. A lesson goes on to fetch its editor and tests for offline use, which no
move waits for, and which are not counted.
"""

import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from bench.browser import Site, open_site
from bench.registry import ROOT, Benchmark, Figure, Values
from bench.release import released_tree
from coursekit.build.tools import run_tool
from coursekit.model.course import Course
from coursekit.model.errors import CourseError

GZIP_LEVEL = 6  # The default of gzip itself.
RELEASED_PAGES = "", "lessons/17-full-minimax/"
MOVE = """async () => {
  await customElements.whenDefined("game-board");
  const board = document.querySelector("game-board");
  board.scrollIntoView();
  await board.ready;
  const before = board.state.moves.length;
  await board.play(board.state.legalMoves[0]);
  return before;
}"""
REPLIED = "(before) => document.querySelector('game-board').state.moves.length >= before + 2"


def fetched_files(site: Site, folder: Path, page_path: str) -> set[Path]:
    """Play one move on a page, and return the files that the page and its workers asked for."""
    urls: list[str] = []
    with site.first_visit(None) as page:
        page.context.on("request", lambda request: urls.append(request.url))
        page.goto(site.url + page_path)
        page.wait_for_function(REPLIED, arg=page.evaluate(MOVE), timeout=120_000)
    files = set()
    for url in urls:
        if url.startswith(site.url):
            path = folder / unquote(urlsplit(url.removeprefix(site.url)).path)
            files.add(path / "index.html" if path.is_dir() else path)
        elif url.startswith("http"):
            raise CourseError(f"{page_path} fetches {url}, which is outside the site")
    return files


def megabytes(files: set[Path]) -> float:
    return sum(len(gzip.compress(path.read_bytes(), GZIP_LEVEL)) for path in files) / 1e6


def visit(root: Path, *pages: str) -> list[float]:
    """Build a tree's site, and return the megabytes of a first visit to each of these pages."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        run_tool(
            [sys.executable, "-m", "coursekit", "build", "--out", folder], "the build failed", root
        )
        with open_site(folder) as site:
            return [megabytes(fetched_files(site, folder, page)) for page in pages]


def measure() -> Values:
    lessons = Course.load(ROOT).lessons
    lesson = [each for each in lessons if any(board.opponents for board in each.boards)][-1]
    home, old_lesson, size = visit(ROOT, *RELEASED_PAGES, f"lessons/{lesson.slug}/")
    released_home, released = visit(released_tree(), *RELEASED_PAGES)
    return {
        "lesson": lesson.number,
        "megabytes": size,
        "home_megabytes": home,
        "over_released": old_lesson / released,
        "home_over_released": home / released_home,
    }


BENCHMARK = Benchmark(
    "download",
    measure,
    [
        Figure("lesson", "Lesson", "{:02.0f}"),
        Figure("megabytes", "Download up to the first reply, gzipped", "{:.2f} MB", at_most=6.5),
        Figure("home_megabytes", "The same for the home page", "{:.2f} MB", at_most=6.5),
        Figure("over_released", "Lesson 17's download against 20530bb", "{:.3f} times", at_most=1),
        Figure("home_over_released", "The home page's against 20530bb", "{:.3f} times", at_most=1),
    ],
)
