"""The static server keeps to its prefix, and the browser setting is obeyed."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from bench.chromium import find_chromium
from bench.static import serve_folder
from coursekit.model.errors import CourseError


def test_a_folder_is_served_under_its_prefix_and_nowhere_else(tmp_path):
    (tmp_path / "page").mkdir()
    (tmp_path / "page" / "index.html").write_text("hello")
    fetch = build_opener(ProxyHandler({})).open
    with serve_folder(tmp_path, "course") as url:
        with fetch(url + "page") as response:
            assert (response.url, response.read()) == (url + "page/", b"hello")
        with pytest.raises(HTTPError, match="404"):
            fetch(url.removesuffix("course/") + "page/")


def test_the_setting_chooses_the_browser_and_a_wrong_one_is_refused(tmp_path, monkeypatch):
    program = tmp_path / "browser"
    monkeypatch.setenv("PLY_CHROMIUM", str(program))
    with pytest.raises(CourseError, match="PLY_CHROMIUM"):
        find_chromium(playwright=None)
    program.touch(mode=0o755)
    assert find_chromium(playwright=None) == program
