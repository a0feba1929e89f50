"""The service worker: no network, a new build, and a worker that has gone wrong.

The host itself goes down, because Playwright's offline mode does not reach a service worker.
"""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.audit import draw_all, pages_of
from tests.support.driver import Visitor
from tests.support.editor_driver import COURSE, Editor
from tests.support.host import NEW_FIGURE, expect_build, notice
from tests.support.offline import KEPT, reply_to_a_move, save, wait_until_kept

LESSON = "lessons/05-minimax/"


@pytest.fixture
def reader(browser, site, host):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        reader = Visitor(context, site, host.url)
        yield reader
    assert [it for it in reader.problems if not re.search("Failed to (load|fetch)", it)] == []


def go_down(reader, host):
    """The browser's own cache goes too, as it may at any time."""
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    host.is_down = True


def pass_the_tests(page, number):
    editor = Editor(page)
    for path in {each.file for each in COURSE.lesson(number).exercises}:
        editor.write(COURSE.checkpoint(number)[path].decode(), path)
    assert editor.run().startswith("All ")
    return editor


def test_a_saved_course_needs_no_network(reader, host, site):
    page = reader.page
    reader.open("credits/")
    host.missing = ("-0.9-cp311-abi3-pyemscripten_2026_0_wasm32.whl",)
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("save-offline progress")).to_be_visible()
    expect(page.locator("save-offline")).to_contain_text("stopped, because the host has no assets/")
    host.missing = ()
    size = save(page)
    kept = page.evaluate(KEPT)
    assert size == round(sum((site / path).stat().st_size for path in kept) / 1e6)
    assert [name for name, count in host.hits.items() if count > 1 and "runtime" in name] == []

    page.goto("about:blank")
    host.hits.clear()
    reply_to_a_move(reader.open("play/othello/"))
    assert set(host.hits) <= {"sw.js"}

    go_down(reader, host)
    reader.problems.clear()
    for path in sorted(set(pages_of(site)) - {"404.html"}):
        reader.open(path)
        expect_build(page, site)
        if not path.startswith("reference/"):
            draw_all(page)
    reply_to_a_move(reader.open("play/chess/"))
    page.locator(".md-search__input").press_sequentially("zobrist")
    expect(page.locator(".md-search-result__list")).to_contain_text("Remembering positions")
    reader.open("lessons/14-learning/")
    with page.expect_download() as download:
        pass_the_tests(page, 14).button("Download my work").click()
    assert "lesson-14/pytest.ini" in zipfile.ZipFile(download.value.path()).namelist()
    assert [it for it in reader.problems if "ply-build.json" not in it and "script" not in it] == []

    page.get_by_role("button", name="Remove the copy").scroll_into_view_if_needed()
    page.get_by_role("button", name="Remove the copy").click()
    expect(page.get_by_role("button", name="Save for offline")).to_be_visible()
    assert page.evaluate(KEPT) == []


def test_a_lesson_that_was_opened_once_goes_on_working(reader, host):
    page, board = reader.page, reader.open(LESSON).ready()
    wait_until_kept(page, "pytest-", "stdlib-rest", "lesson-05-starter", "data/ladder.json")
    twice = {name for name, count in host.hits.items() if count > 1 and "assets/" in name}
    # A worker that starts while the page loads must ask the host about a name with no hash.
    assert twice <= {"assets/logo.svg", "assets/_mkdocstrings.css"}
    go_down(reader, host)

    board = reader.board(1)
    board.element.scroll_into_view_if_needed()
    board.ready().element.evaluate("board => board.setAttribute('level', 6)")
    board.ready().play("e2e4")
    expect(board.status).to_contain_text("thinking", ignore_case=True)
    board.button("New game").click()
    board.wait_for_plies(0)
    board.element.evaluate("board => board.setAttribute('level', 1)")
    reply_to_a_move(board)
    pass_the_tests(page, 5)

    page.reload()
    reply_to_a_move(reader.board())
    assert Editor(page).run().startswith("All ")
    draw_all(page)
    page.locator(".md-nav--primary a[href$='06-othello/']").first.click()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()


def test_a_first_visit_to_a_board_can_be_reloaded(reader, host):
    reply_to_a_move(reader.open("play/chess/"))
    wait_until_kept(reader.page, "play/chess/", "asm.wasm", "worker-", "chess-network")
    go_down(reader, host)
    reader.page.reload()
    reply_to_a_move(reader.board())


def test_a_saved_course_stays_whole_until_all_of_the_next_has_arrived(reader, host, site, newer):
    page = reader.page
    reader.open("credits/")
    save(page)
    page.goto("about:blank")
    host.site, host.missing = newer, ("lessons/21-network/",)
    reader.open(LESSON)
    expect(notice(page)).to_be_visible()
    go_down(reader, host)
    notice(page).click()
    expect(notice(page)).to_have_count(0)
    expect_build(page, site)
    reply_to_a_move(reader.open("lessons/21-network/"))

    host.is_down, host.missing = False, ()
    page.goto(host.url + LESSON, wait_until="commit")
    expect_build(page, newer)
    assert [name for name, count in host.hits.items() if count > 1 and "runtime" in name] == []
    go_down(reader, host)
    reply_to_a_move(reader.open("lessons/21-network/"))
    reader.open(LESSON)
    expect_build(page, newer)
    draw_all(page)
    expect(page.locator("data-chart table").first).to_contain_text(f"{NEW_FIGURE:,}")
    assert [path for path in page.evaluate(KEPT) if not (newer / path).exists()] == []


def test_a_tab_in_use_takes_nothing_from_the_new_build(reader, host, site, newer):
    page = reader.page
    reader.open("credits/")
    wait_until_kept(page, "credits/")
    page.reload()
    page.locator("h1").click()
    host.site = newer
    ask = "(build) => fetch(`../data/05-minimax.json?build=${build}`).then((it) => it.headers)"
    is_checked = f"async () => (await ({ask})(plySite.build)).has('Ply-Checked')"
    assert [page.evaluate(is_checked) for _ in range(3)] == [False] * 3
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(notice(page)).to_be_visible()
    expect_build(page, site)
    notice(page).click()
    expect_build(page, newer)


def test_a_tab_left_on_the_old_build_can_still_start_python(reader, host, site, newer):
    page = reader.page
    reader.open("credits/")
    wait_until_kept(page, "credits/")
    board = reader.open("play/chess/")
    reply_to_a_move(board)
    script = next(site.glob("assets/worker-????????.js")).relative_to(site).as_posix()
    page.locator("h1").click()
    old = page.evaluate_handle("navigator.serviceWorker.controller")
    host.site = newer
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("(old) => old.state === 'redundant'", arg=old)
    page.wait_for_function("navigator.serviceWorker.controller.state === 'activated'")
    page.get_by_role("button", name="Later").click()
    for worker in reader.workers():
        worker.evaluate("() => { setTimeout(() => self.close()) }")
    reader.wait_for_workers(0)
    reply_to_a_move(board)
    expect_build(page, site)
    assert host.hits[script] == 1


@pytest.mark.parametrize("fault", ["gone", "not a script", "whole site gone"])
def test_a_worker_that_cannot_be_updated_is_removed(reader, host, site, newer, fault):
    page = reader.page
    reader.open("credits/")
    wait_until_kept(page, "credits/")
    host.site = newer
    host.fixed["sw.js"] = b"what is this?"
    host.missing = {"gone": "sw.js", "whole site gone": ("sw.js", "ply-build.json")}.get(fault, ())
    page.reload()
    expect_build(page, site)
    notice(page).click()
    expect_build(page, newer)
    reader.problems.clear()


def test_a_worker_that_ruins_every_page_gives_way_to_the_next(reader, host, site):
    page = reader.page
    host.fixed["sw.js"] = b"""skipWaiting(); onactivate = () => clients.claim();
        onfetch = (event) => event.respondWith(new Response("ruined"));"""
    reader.open("credits/")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.reload()
    expect(page.locator("body")).to_have_text("ruined")
    del host.fixed["sw.js"]
    for _ in range(60):  # The browser looks for a new one a moment after each visit.
        page.wait_for_timeout(2000)
        page.reload()
        if page.locator("h1").count():
            break
    expect_build(page, site)
    reader.problems.clear()


def test_plain_http_works_and_says_why_it_cannot_save(browser, site, host):
    url = host.url.replace("127.0.0.1", "school.test")
    with browser.new_context() as context:
        reader = Visitor(context, site, url)
        reply_to_a_move(reader.open(LESSON))
        assert not reader.page.evaluate("isSecureContext")
        pass_the_tests(reader.page, 5)
        reader.page.locator("save-offline").scroll_into_view_if_needed()
        expect(reader.page.locator("save-offline")).to_contain_text("needs a host with HTTPS")
        assert reader.problems == []
