"""A real reload keeps a game, and the buttons of its notices work. tests/node has the rest."""

import re

from playwright.sync_api import expect

from tests.support.driver import board_tag
from tests.support.exchange_driver import Dialog, downloaded, expect_moves, import_text, stored
from tests.support.play_driver import press

# A board that is put in the page anew reads its save as after a reload, and needs no new Python.
STORE_AND_REOPEN = """(board, items) => {
    Object.assign(localStorage, items);
    board.outerHTML = board.cloneNode().outerHTML;
}"""
FILL_STORAGE = """() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("ballast", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""


def test_pause_ends_a_slow_search_and_a_reload_keeps_everything(visitor):
    board = visitor.open("play/chess/").ready()
    board.play("e2e4")
    moves = board.wait_for_plies(2)
    press(board, "Flip the board", "Players")
    for side in ("Black", "White"):
        board.choose(side, "Minimax (lesson 05)")
        board.choose(f"{side}'s strength", "Level 6")
    [searcher] = visitor.workers("search")
    press(board, "Resume")
    expect(board.status).to_have_text("White thinking…")
    with searcher.expect_event("close"):
        press(board, "Pause")
    press(board, "Previous move")
    expect_moves(board, "e2e4")
    assert not [url for url in visitor.requests if re.search(r"/graph-\w+\.js", url)]

    visitor.page.reload()
    expect(board.status).to_have_text("Looking back: 1. e4")
    expect(board.element.get_by_label("White's strength")).to_have_value("level 6")
    assert board.square("a8").bounding_box()["y"] > board.square("a1").bounding_box()["y"]
    visitor.page.keyboard.press("ArrowRight")
    expect(board.status).to_have_text("Paused: White to move")
    assert board.state["moves"] == moves
    expect(board.element.locator(".board-telemetry tbody tr")).to_have_count(1)
    assert visitor.workers("search") == []


def test_a_save_that_cannot_be_restored_can_be_downloaded_and_a_kept_game_opened(regular):
    board = regular.open_board(lesson=0)
    board.play("e2e4")
    [(key, good)] = stored(regular.page).items()
    bad = good.replace("e2e4", "e2e5")
    board.element.evaluate(STORE_AND_REOPEN, {key: bad, f"{key}:aside:unreadable-1-a": good})
    expect(board.alert).to_contain_text("e2e5")
    assert downloaded(board.button("Download it"))[1] == bad
    press(board, "Dismiss")
    expect(board.alert).to_have_count(0)

    dialog = Dialog(board.ready(), "Kept (2)")
    expect(dialog.button("Download")).to_have_count(2)
    assert [downloaded(each)[1] for each in dialog.button("Download").all()] == [bad, good]
    dialog.button("Open").first.click()
    expect(dialog.alert).to_contain_text("e2e5")
    dialog.button("Open").last.click()
    expect_moves(board, "e2e4")

    dialog = Dialog(board, "Kept (1)")
    dialog.button("Delete").click()
    assert bad in stored(regular.page).values()
    dialog.button("Delete for good?").click()
    dialog.expect_closed()
    assert list(stored(regular.page)) == [key]


def test_another_tabs_game_is_offered_and_a_full_storage_loses_nothing(regular):
    page, board = regular.page, regular.open_board(lesson=0)
    board.play("e2e4")
    [(key, text)] = stored(page).items()
    page.evaluate("item => localStorage.setItem(...item)", [key, text.replace("e2e4", "d2d4")])
    board.play("e7e5")
    expect(board.alert).to_contain_text("Another tab")
    press(board, "Open it")
    expect_moves(board, "d2d4")

    theirs = stored(page)[key]
    page.evaluate(FILL_STORAGE)
    import_text(board, "c2c4").expect_closed()
    expect(board.alert).to_contain_text("too full for a copy")
    assert page.evaluate("key => localStorage[key]", key) == theirs
    press(board, "Put it back")
    expect_moves(board, "d2d4")


def test_blocked_storage_is_reported(visitor):
    visitor.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    visitor.page.route("**/*.asm.wasm", lambda route: None)  # No Python need start.
    expect(visitor.open_html(board_tag(lesson=1)).alert).to_contain_text("will not be saved")
