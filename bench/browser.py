"""Opens a folder in Chromium, each visit with an empty browser cache."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page
from playwright.sync_api import Error as PlaywrightError

from bench.chromium import launch_chromium
from bench.static import serve_folder
from coursekit.model.errors import CourseError

PAGES = Path(__file__).with_name("pages")


@dataclass(frozen=True)
class Site:
    """A served folder, and a browser to visit it with."""

    browser: Browser
    url: str

    @contextmanager
    def first_visit(self, path: str | None = "") -> Iterator[Page]:
        """Open a page in a browser context that has seen nothing. With no path it stays blank."""
        with self.browser.new_context() as context:
            page = context.new_page()
            if path is not None:
                page.goto(self.url + path)
            yield page

    def run_worker(self, **job: object) -> Any:
        """Give pages/python-worker.js a job, and return its `value` and the `ms` that it took."""
        with self.first_visit() as page:
            return page.evaluate("(job) => runWorker(job)", job)


@contextmanager
def open_site(folder: Path) -> Iterator[Site]:
    try:
        with serve_folder(folder, "bench") as url, launch_chromium() as browser:
            yield Site(browser, url)
    except PlaywrightError as error:
        raise CourseError(f"the page failed: {error.message}") from error


@contextmanager
def bench_site(extras: Mapping[str, Path]) -> Iterator[Site]:
    """Open bench/pages/, with more files and folders beside it under the given paths."""
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(PAGES, Path(scratch, "site"))
        for name, source in extras.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).symlink_to(source)
        with open_site(folder) as site:
            yield site
