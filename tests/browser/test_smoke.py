"""The one browser test of `make check`: the site builds, Python starts, and a move is answered."""

from playwright.sync_api import expect


def test_the_home_page_opens_on_a_board_that_answers_and_says_what_it_cost(visitor):
    board = visitor.open().ready()
    expect(board.square("e4")).to_be_in_viewport()
    board.click("e2", "e4")
    board.wait_for_plies(2)
    expect(board.status).to_have_text("Your turn")
    expect(board.element.locator(".board-detail")).to_contain_text("nodes")
