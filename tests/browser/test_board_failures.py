"""When Python cannot run, the board names the cause and offers to try again."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import board_tag


@pytest.mark.parametrize(
    ("pattern", "response", "cause"),
    [
        ("**/*.wasm", {"status": 404}, "pyodide.asm.wasm could not be downloaded (HTTP 404)"),
        ("**/*.wasm", {"body": "<html>"}, "pyodide.asm.wasm is corrupt"),
        ("**/*.whl", {"body": "<html>"}, "not a zip file"),
        ("**/worker-*.js", {"status": 404}, "could not be loaded"),
    ],
    ids=["missing wasm", "corrupt wasm", "corrupt wheel", "missing worker"],
)
def test_a_file_that_does_not_load_is_named_and_a_retry_recovers(visitor, pattern, response, cause):
    visitor.context.route(pattern, lambda route: route.fulfill(**response))
    board = visitor.open_html(board_tag(lesson=0))
    expect(board.alert).to_contain_text(cause)
    assert cause in board.element.evaluate("board => board.ready.catch(error => error.message)")
    visitor.problems = [problem for problem in visitor.problems if "404" not in problem]

    visitor.context.unroute(pattern)
    board.button("Retry").click()
    board.play("e2e4")
    expect(board.status).to_have_text("Black to move")


def test_a_worker_that_dies_in_a_search_is_reported_and_a_retry_gets_the_reply(visitor):
    board = visitor.open_board(lesson=1)
    board.play("e2e4")
    board.wait_for_plies(2)
    [searcher] = visitor.workers("search")
    searcher.evaluate("() => { self.onmessage = () => self.close() }")
    board.play(board.state["legalMoves"][0])
    expect(board.alert).to_contain_text("The Python worker died")
    board.button("Retry").click()
    board.wait_for_plies(4)


def test_a_page_opened_as_a_file_says_to_serve_it(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        said = page.locator("game-board").evaluate(
            "board => getComputedStyle(board, '::before').content"
        )
    assert "file://" in said
    assert "make serve" in said


def test_a_bad_attribute_is_named_as_text(regular):
    causes = [
        ({"lesson": 99}, "no lesson 99"),
        ({"lesson": 1, "side": "<b>red</b>"}, 'white or black, not "<b>red</b>"'),
        ({"lesson": 1, "game": "go"}, '"go"'),
        ({"lesson": 1, "level": "high"}, "level must be a whole number"),
        ({"lesson": 1, "position": "8/8/8/8/8/8/8/K7 w - - 0 1"}, "king"),
        ({"lesson": 1, "opponent": "nobody", "side": "black"}, "nobody"),
    ]
    regular.open_html("".join(board_tag(**attributes) for attributes, _ in causes))
    for index, (_, cause) in enumerate(causes):
        board = regular.board(index)
        board.element.scroll_into_view_if_needed()
        expect(board.alert).to_contain_text(cause)
