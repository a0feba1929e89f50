"""One session of Firefox and one of WebKit, each in front of the built site."""

import pytest

from bench.static import serve_folder
from tests.support import webdrivers
from tests.support.window import Window


@pytest.fixture(scope="session", params=[webdrivers.firefox, webdrivers.webkit])
def window(request, site):
    with serve_folder(site, "/some/prefix/") as url, request.param() as driver:
        yield Window(driver, url)
