"""A game survives a reload, and a save that cannot be read is never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.driver import Board, board_tag
from tests.support.exchange_driver import Dialog, downloaded, expect_moves, import_text, stored

STORE = "([key, text]) => localStorage.setItem(key, text)"
FILL_STORAGE = """() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("ballast", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""


@pytest.mark.parametrize("lesson", [1, 3], ids=["by replaying", "by engine.saved"])
def test_a_reload_on_the_computers_turn_restores_the_game_and_gets_the_reply(visitor, lesson):
    board = visitor.open_board(lesson=lesson, seed=5)
    with visitor.page.expect_navigation():
        board.element.evaluate("board => { board.play('e2e4').then(() => location.reload()) }")
    moves = board.wait_for_plies(2)
    assert moves[0] == "e2e4"
    [saved] = map(json.loads, stored(visitor.page).values())
    assert saved.items() >= {"version": 1, "game": "chess", "moves": moves, "seed": 5}.items()


def test_each_board_keeps_its_own_game_and_choices(visitor):
    tags = board_tag(lesson=0, id="one") + board_tag(lesson=0) + board_tag(lesson=0)
    visitor.open_html(tags).ready().choose("View from", "Black")
    openings = ["e2e4", "d2d4", "c2c4"]
    for index, move in enumerate(openings):
        visitor.board(index).play(move)
    visitor.page.reload()
    assert [visitor.board(index).wait_for_plies(1)[0] for index in range(3)] == openings
    expect(visitor.board().element.get_by_label("View from")).to_have_value("black")


def test_damaged_and_newer_saves_are_reported_and_all_kept_aside(visitor):
    board = visitor.open_board(lesson=3, opponent="none")
    board.play("e2e4")
    [(key, good)] = stored(visitor.page).items()
    causes = {
        good[:20]: "not valid JSON",
        good.replace('"version":1', '"version":2'): "newer version",
        good.replace("e2e4", "e2e5"): "e2e5",
    }
    for text, cause in causes.items():
        visitor.page.evaluate(STORE, [key, text])
        visitor.page.reload()
        expect(board.alert).to_contain_text(cause)
    board.play("d2d4")
    assert board.wait_for_plies(1) == ["d2d4"]
    board.button("Dismiss").click()

    # As if an older version had put it aside.
    visitor.page.evaluate(STORE, [f"{key}:aside:unreadable-1-a", good])
    visitor.page.reload()
    dialog = Dialog(board.ready(), "Kept")
    expect(dialog.button("Download")).to_have_count(4)
    assert {downloaded(each)[1] for each in dialog.button("Download").all()} == {*causes, good}
    dialog.button("Open").first.click()
    expect(dialog.alert).to_contain_text("e2e5")
    dialog.button("Open").last.click()
    expect_moves(board, "e2e4")
    expect(board.button("Kept (4)")).to_be_visible()


def test_with_no_room_for_a_copy_a_save_stays_until_the_reader_deletes_it(visitor):
    page, board = visitor.page, visitor.open_board(lesson=0)
    board.play("e2e4")
    [(key, good)] = stored(page).items()
    page.evaluate(FILL_STORAGE)
    import_text(board, "d2d4").expect_closed()
    expect(board.alert).to_contain_text("too full for a copy")
    assert page.evaluate("key => localStorage[key]", key) == good
    board.button("Put it back").click()
    expect_moves(board, "e2e4")

    newer = good.replace('"version":1', '"version":2')
    page.evaluate(STORE, [key, newer])
    page.reload()
    board.play("c2c4")
    expect(board.alert).to_contain_text("too full for a copy")
    assert page.evaluate("key => localStorage[key]", key) == newer
    assert downloaded(board.button("Download it"))[1] == newer
    dialog = Dialog(board, "Kept")
    dialog.button("Delete").click()
    dialog.button("Delete for good?").click()
    assert json.loads(page.evaluate("key => localStorage[key]", key))["moves"] == ["c2c4"]


def test_two_tabs_on_one_board_keep_each_others_game(visitor):
    first = visitor.open("lessons/00-start-here/").ready()
    tab = visitor.context.new_page()
    tab.goto(visitor.page.url)
    second = Board(tab.locator("game-board").first).ready()
    for board, move in [(first, "e2e4"), (second, "d2d4"), (first, "e7e5"), (second, "d7d5")]:
        board.play(move)
        # A write takes a moment to reach another tab.
        for page in (visitor.page, tab):
            page.wait_for_function("move => JSON.stringify(localStorage).includes(move)", arg=move)
    expect(second.alert).to_contain_text("Another tab")
    expect(second.button("Kept (1)")).to_be_visible()
    second.button("Open it").click()
    expect_moves(second, "e2e4 e7e5")
    second.button("Put it back").click()
    expect_moves(second, "d2d4 d7d5")


def test_blocked_storage_is_reported_and_play_goes_on(visitor):
    visitor.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    board = visitor.open_board(lesson=1)
    expect(board.alert).to_contain_text("will not be saved")
    board.play("e2e4")
    moves = board.wait_for_plies(2)
    import_text(board, "d2d4 d7d5").expect_closed()
    board.button("Put it back").click()
    expect_moves(board, " ".join(moves))
