"""The figure that solves every legal move, in a real browser."""

from playwright.sync_api import expect

from tests.support.driver import board_tag

TWO_SQUARES = "XXXXXO-XXXXXXO-XXXOOXOOXXOXOOOOXXOXXOOOXXOOOOOOXXOOOOOOXOOOOOOOO X"


def open_outcomes(visitor, **board):
    visitor.open_html(
        f'{board_tag(id="b", lesson=17, **board)}<exact-scores for="b"></exact-scores>'
    )
    figure = visitor.page.locator("exact-scores")
    figure.scroll_into_view_if_needed()
    return figure


def test_every_move_gets_its_outcome_and_can_be_played(regular):
    figure = open_outcomes(regular, game="othello", position=TWO_SQUARES)
    expect(figure.locator(".score-value")).to_have_text(["wins by 2", "loses by 8"])
    expect(figure.locator(".score-moves button")).to_have_text(["g1", "g2"])
    figure.get_by_role("button", name="g1").click()
    expect(figure.locator(".score-moves button")).to_have_text(["g2"])
    figure.get_by_role("button", name="g2").click()
    expect(figure).to_contain_text("The game is over")


def test_a_solve_can_be_stopped_and_claims_nothing(regular):
    figure = open_outcomes(regular, game="chess")
    expect(figure.locator(".score-value")).to_have_text(["not proven"])
    figure.get_by_role("button", name="Stop").click()
    expect(figure).to_contain_text("Stopped")
    figure.get_by_role("button", name="Solve").click()
    expect(figure).to_contain_text("Solving")


def test_an_opening_is_not_attempted(regular):
    expect(open_outcomes(regular, game="othello")).to_contain_text("Too far from the end")
