"""Fixtures that put the built site, under a path prefix, in front of a real Chromium."""

import pytest

from bench.chromium import launch_chromium
from bench.static import serve_folder
from tests.support.driver import Visitor
from tests.support.host import hosting, next_build
from tests.support.regular import Regular
from tests.support.warm_python import WarmPython

DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 667}
# Playwright cannot route what a service worker answers. test_offline.py lets it run.
ROUTABLE = {"viewport": DESKTOP, "service_workers": "block"}
HOLD_WASM = "async (url) => { self.held = await WebAssembly.compileStreaming(fetch(url)); }"


@pytest.fixture(scope="session")
def site_url(site):
    with serve_folder(site, "/some/prefix/") as url:
        yield url


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="session")
def newer(site, tmp_path_factory):
    """The site's next build, for `host` to publish."""
    return next_build(site, tmp_path_factory.mktemp("host") / "newer")


@pytest.fixture(scope="session")
def browser():
    # Browsers trust 127.0.0.1 as they do HTTPS. Under this name it is plain http.
    plain = "--host-resolver-rules=MAP school.test 127.0.0.1"
    with launch_chromium("--process-per-site", plain) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def anchor(browser, site, site_url):
    """An idle page that holds Pyodide's Wasm.

    The other pages of its profile share its process, and so the machine code that Chromium has
    made of that Wasm. Making it anew would be a third of the cost of most tests.
    """
    page = browser.new_context(**ROUTABLE).new_page()
    page.goto(site_url + "assets/logo.svg")
    wasm = next(site.rglob("pyodide.asm.wasm")).relative_to(site).as_posix()
    page.evaluate(HOLD_WASM, site_url + wasm)
    return page


@pytest.fixture
def new_visitor(browser, site, site_url):
    """Makes first-time visitors from Playwright's context options. Each must meet no problems."""
    visitors = []

    def make(**options):
        context = browser.new_context(**ROUTABLE | options)
        visitors.append(Visitor(context, site, site_url))
        return visitors[-1]

    yield make
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        visitor.context.close()
    assert problems == []


@pytest.fixture
def visitor(anchor, site, site_url):
    """A visitor with empty storage, in the anchor's profile. Give its page any init script."""
    context = anchor.context
    anchor.evaluate("localStorage.clear()")
    visitor = Visitor(context, site, site_url)
    yield visitor
    visitor.stop_listening()
    for page in set(context.pages) - {anchor}:
        page.close()
    context.unroute_all(behavior="ignoreErrors")
    context.clear_permissions()
    context.set_offline(False)
    assert visitor.problems == []


@pytest.fixture(scope="session")
def the_regular(browser, site, site_url):
    return Regular(browser.new_context(**ROUTABLE), site, site_url)


@pytest.fixture
def regular(the_regular):
    """The quickest visitor: for tests that ask nothing about downloads, start-up or workers."""
    the_regular.problems.clear()
    yield the_regular
    the_regular.tidy(DESKTOP)
    assert the_regular.problems == []


@pytest.fixture(scope="session")
def the_phone(browser, site, site_url):
    touch = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
    return Regular(browser.new_context(**ROUTABLE | touch), site, site_url)


@pytest.fixture
def phone(the_phone):
    """As `regular`, with a touch screen that is 375 px wide."""
    the_phone.problems.clear()
    yield the_phone
    the_phone.tidy(PHONE)
    assert the_phone.problems == []


@pytest.fixture(scope="session")
def the_warm_python(browser, site, site_url):
    return WarmPython(Visitor(browser.new_context(service_workers="block"), site, site_url))


@pytest.fixture
def warm_python(the_warm_python):
    """A real worker to call the bridge in, with any lesson's engine and no page to drive."""
    the_warm_python.visitor.problems.clear()
    yield the_warm_python
    assert the_warm_python.visitor.problems == []


@pytest.fixture
def page(visitor):
    """A page that fails its test on a console error or a request to another host."""
    return visitor.page
