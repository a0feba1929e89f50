"""On an awkward host, a reader with no service worker plays on through a new build.

No test here routes a request, because Playwright would then turn off the browser's cache.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.support.audit import plain_pages
from tests.support.driver import Visitor
from tests.support.editor_driver import Editor, first_move
from tests.support.exchange_driver import expect_moves
from tests.support.host import (
    INDEX,
    NEW_FIGURE,
    build_of,
    expect_build,
    notice,
)

OTHER = "credits/"
CHART = '<data-chart data="05-minimax.depths" x="Depth" y="Nodes"></data-chart>'
ADD = "html => document.querySelector('h1').insertAdjacentHTML('afterend', html)"
LIBRARY = "async () => typeof (await import(`${plySite.root}assets/engine.js`)).createEngine"


@pytest.fixture(scope="module")
def plain(site):
    return plain_pages(site)[0]


@pytest.fixture
def reader(browser, site, host):
    screen = {"width": 1280, "height": 900}
    with browser.new_context(viewport=screen, service_workers="block") as context:
        reader = Visitor(context, site, host.url)
        yield reader
    gone = ("404", "Failed to fetch dynamically imported module")
    allowed = gone if host.site != site else ()
    assert [it for it in reader.problems if not any(word in it for word in allowed)] == []


def follow(page, path):
    page.locator(f".md-nav--primary a[href$='{path}']").first.dispatch_event("click")


def test_a_cached_page_reloads_once_and_takes_nothing_from_the_old_build(
    reader, host, newer, plain
):
    page = reader.page
    reader.open(plain)
    page.evaluate(ADD, CHART)
    expect(page.locator("data-chart table")).to_be_attached()
    assert page.evaluate(LIBRARY) == "function"
    page.goto("about:blank")

    host.site = newer
    host.hits.clear()
    page.goto(host.url + plain + "#kept", wait_until="commit")
    expect_build(page, newer)
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    assert page.url.endswith("#kept")
    page.evaluate(ADD, CHART)
    expect(page.locator("data-chart table")).to_contain_text(f"{NEW_FIGURE:,}")
    assert page.evaluate(LIBRARY) == "function"
    scripts = [name for name in host.hits if name.startswith("assets/engine-")]
    assert [(newer / name).is_file() for name in scripts] == [True]
    assert [host.hits[name] for name in (plain, INDEX, "assets/engine.js")] == [1, 0, 0]
    with page.expect_response(re.compile(rf"{INDEX}\?build={build_of(newer)}")):
        page.locator(".md-search__input").focus()
    expect(notice(page)).to_have_count(0)


def test_a_stale_page_whose_files_are_gone_says_so_and_does_not_loop(
    reader, host, site, newer, plain
):
    host.fixed[plain] = (site / plain / "index.html").read_bytes()
    host.site = newer
    reader.page.goto(host.url + plain, wait_until="commit")
    expect(notice(reader.page)).to_be_visible()
    assert host.hits[plain] == 2

    del host.fixed[plain]
    notice(reader.page).click()
    expect_build(reader.page, newer)


@pytest.mark.parametrize("anchor", ["", "#anchor"])
def test_an_old_tab_never_swaps_in_a_page_of_the_new_build(reader, host, newer, plain, anchor):
    page = reader.page
    reader.open(plain)
    swaps = []
    page.expose_function("swapped", lambda: swaps.append(page.url))
    page.evaluate("document$.subscribe(() => location.href.includes('credits') && swapped()), 0")
    page.evaluate(ADD, f'<a href="{host.url}{OTHER}{anchor}">Onward</a>')
    host.site = newer
    page.get_by_role("link", name="Onward").click()
    expect_build(page, newer)
    assert (page.url, swaps) == (host.url + OTHER + anchor, [])


def test_an_old_tab_offers_a_reload_for_what_is_gone_and_keeps_game_and_code(reader, host, newer):
    page, board = reader.page, reader.open("lessons/00-start-here/").ready()
    board.play("e2e4", "e7e5")
    code = first_move("return 'my own'")
    Editor(page).write(code)
    page.evaluate(ADD, CHART)
    page.locator("data-chart").scroll_into_view_if_needed()
    expect(page.locator("data-chart table")).to_be_attached()
    page.evaluate("window.samePage = true")

    host.site = newer
    needs = {
        "<ply-strip></ply-strip>": "could not be downloaded",
        '<game-board game="chess" lesson="4"></game-board>': "HTTP 404",
        CHART: "The site was updated",
    }
    for tag, complaint in needs.items():
        page.evaluate(ADD, tag)
        added = page.locator("h1 + *")
        added.scroll_into_view_if_needed()
        expect(added).to_contain_text(complaint)
        page.get_by_role("button", name="Later").click()
    assert page.evaluate("window.samePage")

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    notice(page).click()
    expect_build(page, newer)
    expect_moves(board.ready(), "e2e4 e7e5")
    assert Editor(page).text == code


def test_a_linked_game_outlasts_clicks_that_material_handles_itself(reader, host, plain):
    host.list_pages()
    page = reader.page
    with page.expect_response("**/sitemap.xml*"):
        board = reader.open("play/chess/#game=chess&moves=e2e4+e7e5").ready()
    expect_moves(board, "e2e4 e7e5")
    board.element.evaluate("board => { window.firstBoard = board }")
    page.evaluate(ADD, '<a href="#game=chess&moves=d2d4+d7d5">Another game</a>')
    page.get_by_role("link", name="Another game").click()
    expect_moves(board, "d2d4 d7d5")
    assert page.evaluate("firstBoard.isConnected")

    # Material alone stops a click by the time that it leaves the body.
    page.evaluate("void (document.body.onclick = (it) => { window.taken = it.defaultPrevented })")
    follow(page, plain)
    expect(page.locator("game-board")).to_have_count(0)
    assert page.evaluate("window.taken")
    page.go_back()
    expect_moves(board, "d2d4 d7d5")
    assert page.evaluate("window.taken")  # The same document still.
