"""`page-tests`: a repeated run of a lesson's tests, in the page and under plain pytest.

`page-tests` runs `answers/other.py` of lessons 00, 06, 12 and 17 under their own tests, and takes
the median of three alternating runs.

In the page, the time is from pressing Run tests to the verdict, in a warm worker. Every exercise
file is edited before each run, and the given code stays compiled.

The plain run is a whole `pytest lessons/SLUG` process on the checkpoint. It is all interpreted,
with bytecode cached and no plugins.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from bench.browser import bench_site
from bench.registry import ROOT, Benchmark, Figure, Values
from coursekit.build.assets import build_assets
from coursekit.build.cache import unpacked
from coursekit.checking.answers import other_solution
from coursekit.checking.runner import PYTEST, environment
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Lesson

LESSONS = (0, 6, 12, 17)
ROUNDS = 3
OPEN = """async ({ script, stylesheet, lesson }) => {
  document.body.innerHTML =
    `<link rel="stylesheet" href="${stylesheet}"><lesson-editor lesson="${lesson}">`;
  await import(script);
}"""
RUN = """() => new Promise((resolve) => {
  const status = document.querySelector(".ed-status");
  const start = performance.now();
  new MutationObserver(() => {
    if (!/tests pass|could not run|Stopped/.test(status.textContent)) return;
    resolve([status.textContent, performance.now() - start]);
  }).observe(status, { characterData: true, childList: true, subtree: true });
  document.querySelector(".ed-run").click();
})"""


def in_page(page: Page, lesson: Lesson, solution: Files, attempt: int) -> float:
    """Enter the solution, changed by a comment so that it is new code, and time its tests."""
    for path in dict.fromkeys(exercise.file for exercise in lesson.exercises):
        page.get_by_title(path).click()
        page.get_by_role("textbox", name=f"Your code in {path}").press("ControlOrMeta+a")
        page.keyboard.insert_text(f"{solution[path].decode()}# {attempt}\n")
    verdict, ms = page.evaluate(RUN)
    if not verdict.startswith("All "):
        raise CourseError(f"{lesson.slug} in the page: {verdict}")
    return float(ms)


def in_terminal(root: Path, lesson: Lesson) -> float:
    plain = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *PYTEST, "-q", lesson.folder]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=root, env=environment(root) | plain, capture_output=True)
    if done.returncode:
        raise CourseError(f"{lesson.slug} fails under plain pytest")
    return (time.perf_counter() - start) * 1000


def measure() -> Values:
    course = Course.load(ROOT)
    assets = build_assets(course)
    values = {}
    with bench_site(assets.files) as site:
        links = {"script": site.url + assets.script, "stylesheet": assets.stylesheet}
        for number in LESSONS:
            lesson, solution = course.lesson(number), course.checkpoint(number)
            other = other_solution(course, lesson)
            solution |= {each.file: other[each.file] for each in lesson.exercises}
            with site.first_visit() as page, unpacked(solution) as root:
                page.evaluate(OPEN, {**links, "lesson": number})
                _warm_up, *runs = (
                    (in_page(page, lesson, solution, attempt), in_terminal(root, lesson))
                    for attempt in range(ROUNDS + 1)
                )
            values[f"page_{number}"] = median(ms for ms, _ in runs)
            values[f"plain_{number}"] = median(ms for _, ms in runs)
    return values | {"ratio": max(values[f"page_{n}"] / values[f"plain_{n}"] for n in LESSONS)}


BENCHMARK = Benchmark(
    "page-tests",
    measure,
    [
        *(
            Figure(f"{key}_{number}", f"Lesson {number:02}, {where}", "{:,.0f} ms")
            for number in LESSONS
            for key, where in (("page", "in the page"), ("plain", "under plain pytest"))
        ),
        Figure("ratio", "The page against plain pytest, at worst", "{:.2f} times", at_most=3),
    ],
)
