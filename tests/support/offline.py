"""Saves the course as a reader does, and looks into what the browser has kept."""

import re

from playwright.sync_api import expect

from tests.support.driver import PATIENCE_MS

KEPT = """async () => {
  const requests = await (await caches.open(`ply-by-ply:${plySite.root}`)).keys();
  const paths = requests.filter(({ url }) => !url.endsWith("?pinned"))
    .map(({ url }) => decodeURIComponent(url.slice(plySite.root.length).split("?")[0]));
  return paths.map((path) => path.replace(/(^|\\/)$/, "$1index.html"));
}"""


def save(page):
    """Return the megabytes that the page reports."""
    element = page.locator("save-offline")
    element.scroll_into_view_if_needed()
    element.get_by_role("button", name="Save for offline").click()
    expect(element).to_contain_text("Saved for offline")
    return int(re.search(r"(\d+) MB", element.inner_text())[1])


def wait_until_kept(page, *words):
    """Wait for a file with each of these words in its path, and then for the cache to rest."""
    before = None
    for _ in range(PATIENCE_MS // 300):
        kept = page.evaluate(KEPT)
        if kept == before and all(any(word in path for path in kept) for word in words):
            return
        before = kept
        page.wait_for_timeout(300)
    raise AssertionError(f"{words} are not all among {kept}")


def reply_to_a_move(board):
    board.element.scroll_into_view_if_needed()
    board.ready().page.wait_for_function(
        "board => board.state.legalMoves.length", arg=board.element.element_handle()
    )
    before = board.state
    board.play(before["legalMoves"][0])
    board.wait_for_plies(len(before["moves"]) + 2)
