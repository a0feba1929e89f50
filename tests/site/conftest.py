"""Fixtures that put the built site, under a path prefix, in front of a real Chromium."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from coursekit.chromium import launch_chromium
from coursekit.static import serve_folder
from tests.site.driver import ROOT, Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder: PLY_SITE, or a build that all of this run's processes share."""
    if built := os.environ.get("PLY_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.built").exists():
            command = [Path(sys.executable).with_name("course"), "build", "--out", shared / "site"]
            build = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
            assert build.returncode == 0, build.stderr
            (shared / "site.built").touch()
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(site):
    with serve_folder(site, "/some/prefix/") as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def new_visitor(browser, site, site_url):
    """Makes visitors from Playwright's context options. Each must end with no problems."""
    visitors = []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **options})
        visitors.append(Visitor(context, site, site_url))
        return visitors[-1]

    yield make
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        visitor.context.close()
    assert problems == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def page(visitor):
    """A page that fails its test on a console error or a request to another host."""
    return visitor.page
