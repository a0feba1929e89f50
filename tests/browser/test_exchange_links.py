"""A link opens its game, however it is followed, and leaves the reader's saved game alone."""

from playwright.sync_api import expect

from tests.support.exchange_driver import Dialog, expect_moves

FOLLOW = """href => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("article").appendChild(link).click();
}"""


def test_a_link_from_a_lesson_opens_on_the_play_page_beside_the_saved_game(visitor):
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, board = visitor.page, visitor.open("lessons/00-start-here/")
    board.play("e2e4", "e7e5")
    board.button("Copy link").click()
    expect(board.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{visitor.url}play/chess/#game=chess&moves=e2e4+e7e5"

    page.evaluate("window.samePage = true")
    page.evaluate(FOLLOW, link)
    expect(board.button("Back to my game")).to_be_visible()
    assert page.evaluate("window.samePage")
    expect_moves(board, "e2e4 e7e5")
    board.play("g1f3")
    board.wait_for_plies(4)
    assert page.url.startswith(f"{link}&copy=")
    board.button("Back to my game").click()
    expect_moves(board, "")
    assert page.url == f"{visitor.url}play/chess/"
    board.play("d2d4")
    own = " ".join(board.wait_for_plies(2))

    page.evaluate(FOLLOW, link)
    expect_moves(board, "e2e4 e7e5")
    page.evaluate("location.hash = 'game=chess&start=<b>%'")
    expect(board.alert).to_contain_text("<b>")
    expect_moves(board, own)

    page.evaluate(FOLLOW, link)
    board.button("Keep this game").click()
    expect(board.button("Put it back")).to_be_visible()
    kept = Dialog(board, "Kept").element.get_by_role("listitem")
    expect(kept).to_contain_text(["Replaced by another game", "Played on from a link"])
