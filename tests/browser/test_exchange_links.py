"""A link opens its game, however it is followed, and leaves the reader's saved game alone."""

from playwright.sync_api import expect

from tests.support.exchange_driver import Dialog, expect_moves, stored

FOLLOW = """href => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("article").appendChild(link).click();
}"""


def test_a_link_from_a_lesson_opens_on_the_play_page_beside_the_saved_game(visitor):
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, board = visitor.page, visitor.open("play/chess/").ready()
    board.play("d2d4")
    own = " ".join(board.wait_for_plies(2))
    saved = stored(page)

    visitor.open("lessons/00-start-here/").play("e2e4", "e7e5")
    board.button("Copy link").click()
    expect(board.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{visitor.url}play/chess/#game=chess&moves=e2e4+e7e5"

    page.evaluate("window.samePage = true")
    page.evaluate(FOLLOW, link)
    expect(board.button("Back to my game")).to_be_visible()
    assert page.evaluate("window.samePage")
    board.ready().play("g1f3")
    played = " ".join(board.wait_for_plies(4))
    page.reload()
    expect_moves(board, played)
    assert saved.items() <= stored(page).items()

    board.button("Back to my game").click()
    expect_moves(board, own)
    assert page.url == f"{visitor.url}play/chess/"

    page.evaluate(FOLLOW, link)
    expect_moves(board, "e2e4 e7e5")
    bad = {"game=chess&moves=e2e5": "e2e5", "game=go": "chess", "game=chess&start=<b>%": "<b>"}
    for fragment, cause in bad.items():
        page.evaluate("hash => { location.hash = hash }", fragment)
        expect(board.alert).to_contain_text(cause)
        expect_moves(board, own)
    assert saved.items() <= stored(page).items()

    page.evaluate(FOLLOW, link)
    board.button("Keep this game").click()
    expect(board.button("Put it back")).to_be_visible()
    page.reload()
    expect_moves(board, "e2e4 e7e5")
    kept = Dialog(board, "Kept").element.get_by_role("listitem")
    expect(kept).to_contain_text(["Replaced by another game", "Played on from a link"])
    kept.first.get_by_role("button", name="Open").click()
    expect_moves(board, own)


def test_a_bad_link_in_a_new_page_is_reported_and_the_saved_game_is_played(visitor):
    board = visitor.open_board(lesson=0)
    board.play("d2d4")
    visitor.page.goto("about:blank")
    visitor.open("own.html#game=chess&moves=e2e4+e2e4").ready()
    assert board.state["moves"] == ["d2d4"]
    expect(board.alert).to_contain_text("The link could not be opened")
    assert len(stored(visitor.page)) == 1
