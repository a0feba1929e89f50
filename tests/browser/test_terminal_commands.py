"""The commands that a lesson's page gives for a terminal."""

import shlex
import subprocess
from urllib.request import ProxyHandler, build_opener

LESSON = "lessons/05-minimax/"


def open_tab(page, title):
    page.locator(".ply-terminal").get_by_text(title, exact=True).first.click()
    return page.locator(".ply-terminal .tabbed-block:visible")


def test_the_commands_work_as_shown_under_a_prefix(visitor, page, site_url, tmp_path, monkeypatch):
    visitor.hold_python()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page.goto(f"{site_url}lessons/04-material/")
    page.locator(".md-footer__link--next").click()
    page.locator(".ply-terminal", has_text="starter-05").wait_for(state="attached")
    shown = open_tab(page, "git").inner_text()
    assert "THIS_SITE" not in shown
    clone = shlex.split(shown.strip().splitlines()[0])
    assert clone[-2] == f"{site_url}checkpoints.git"
    subprocess.run(clone, cwd=tmp_path, check=True, capture_output=True)
    assert "NotImplementedError" in (tmp_path / "lesson-05/engine/search/minimax.py").read_text()
    address = open_tab(page, "zip").inner_text().split()[2]
    assert address.startswith(site_url)
    with build_opener(ProxyHandler({})).open(address) as archive:
        assert archive.read(2) == b"PK"


def test_without_javascript_the_page_says_what_to_fill_in(new_visitor, site_url):
    page = new_visitor(java_script_enabled=False).page
    page.goto(site_url + LESSON)
    assert "put the address of this site's home page" in open_tab(page, "git").inner_text()
