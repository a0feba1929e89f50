"""Lesson 20's tree, as Wasm grows it in the page."""

from playwright.sync_api import expect

from engine.catalog import new_game
from engine.montecarlo.search import MonteCarlo
from engine.player import Settings
from engine.players.searching import root_moves
from engine.search.clock import Clock
from tests.support.figure_driver import press

ENDING = "---OOO--OOOOOOXOOOOOOXOOOOXOXOOOOOXXOOOOOOXOOOOOO-XOXX---XXX--X- X"


def visits_in_cpython(depth, exploration):
    game = new_game("othello", ENDING)
    search, moves = MonteCarlo(game, Clock(Settings()), exploration), root_moves(game, Settings())
    search.best(game, moves, depth)
    return [f"{search.branches[move].visits:,}" for move in moves]


def test_the_figure_grows_the_very_tree_that_plain_python_does(regular):
    regular.open_html(f'<monte-carlo-tree lesson="20" position="{ENDING}"></monte-carlo-tree>')
    figure = regular.page.locator("monte-carlo-tree")
    visits, cells = figure.locator("td:nth-child(2)"), figure.locator(".carlo-tree p")
    expect(visits).to_have_text(visits_in_cpython(5, 0.15))
    height = figure.bounding_box()["height"]

    press(figure, "Double", 5)
    expect(visits).to_have_text(visits_in_cpython(10, 0.15))
    expect(figure.locator(".is-most")).to_contain_text("c1")
    widest = max(cells.all(), key=lambda cell: cell.bounding_box()["width"])
    expect(widest).to_contain_text("c1")
    figure.get_by_label("Exploration").select_option("2")
    expect(visits).to_have_text(visits_in_cpython(10, 2))
    assert figure.bounding_box()["height"] == height

    press(figure, "Clear")
    expect(cells).to_have_count(0)
    figure.get_by_role("button", name="One more").press("Enter")
    expect(cells).to_have_count(1)
    expect(figure).to_contain_text(f"The last began {cells.text_content().split()[0]}.")
