"""What a browser stored with the release opens whole. The data is in tests/released/."""

import json

from playwright.sync_api import expect

from tests.released import frozen
from tests.support.editor_driver import Editor
from tests.support.exchange_driver import Dialog, expect_moves, stored

OLD = frozen.data("browser")
CHESS = "ply-by-ply:board:/some/prefix/play/chess/#play"


def test_saves_kept_games_links_and_code_from_the_release_open_whole(visitor, page):
    def reopen(address):
        page.goto("about:blank")
        board, shown = visitor.open(address).ready(), OLD["boards"][address]
        expect_moves(board, " ".join(shown["moves"]))
        assert board.state.items() >= shown.items()
        expect(board.alert).to_have_count(0)
        return board

    visitor.open_html("")
    page.evaluate("items => { Object.assign(localStorage, items) }", OLD["storage"])
    for address in OLD["boards"]:
        if "filler" in address:
            reopen(address)

    # Playing on writes the save again, so every field must have been read.
    board, old = reopen("play/chess/"), json.loads(OLD["storage"][CHESS])
    board.button("Redo").click()
    expect_moves(board, " ".join(old["moves"] + old["undone"]))
    board.button("Undo").click()
    expect_moves(board, " ".join(old["moves"]))
    assert json.loads(stored(page)[CHESS]).items() >= old.items()
    Dialog(board, "Kept").button("Open").click()
    expect_moves(board, " ".join(OLD["kept"]))

    reopen("lessons/00-start-here/")
    marks = page.locator(".md-nav--primary a", has=page.get_by_label("finished"))
    expect(marks).to_contain_text(["00 ·"])
    editor = Editor(page)
    assert editor.text == OLD["code"]
    editor.button("Earlier versions").click()
    editor.button("Restore").click()
    assert editor.text == OLD["earlier"]
