"""When Python cannot run, the board names the cause and offers to try again."""

from playwright.sync_api import expect

from tests.support.driver import board_tag


def test_each_file_that_does_not_load_is_named_and_a_retry_recovers(visitor):
    visitor.context.route("**/*.wasm", lambda route: route.fulfill(body="<html>"))
    visitor.context.route("**/*.whl", lambda route: route.fulfill(body="<html>"))
    board = visitor.open_html(board_tag(lesson=0))

    def retry_after(cause, mended):
        expect(board.alert).to_contain_text(cause)
        assert cause in board.element.evaluate("it => it.ready.catch(error => error.message)")
        visitor.context.unroute(mended)
        board.button("Retry").click()

    expect(board.alert).to_be_visible()
    visitor.context.route("**/worker-*.js", lambda route: route.fulfill(status=404))
    retry_after("pyodide.asm.wasm is corrupt", "**/*.wasm")
    retry_after("could not be loaded", "**/worker-*.js")
    retry_after("not a zip file", "**/*.whl")
    board.play("e2e4")
    expect(board.status).to_have_text("Black to move")
    visitor.problems = [problem for problem in visitor.problems if "404" not in problem]


def test_only_a_page_opened_as_a_file_says_to_serve_it(browser, site, site_url):
    def said_at(address):
        page.goto(address)
        return page.locator("game-board").evaluate(
            "board => getComputedStyle(board, '::before').content"
        )

    with browser.new_context() as context:
        page = context.new_page()
        as_a_file = said_at((site / "index.html").as_uri())
        page.route("**/*.js", lambda route: route.abort())
        served = said_at(site_url)
    assert "file://" in as_a_file
    assert "make serve" in as_a_file
    assert "has not loaded yet" in served
    assert "file://" not in served


def test_a_bad_attribute_is_named_as_text(regular):
    causes = [
        ({"lesson": 1, "side": "<b>red</b>"}, 'white or black, not "<b>red</b>"'),
        ({"lesson": 1, "position": "8/8/8/8/8/8/8/K7 w - - 0 1"}, "king"),
    ]
    regular.open_html("".join(board_tag(**attributes) for attributes, _ in causes))
    for index, (_, cause) in enumerate(causes):
        board = regular.board(index)
        board.element.scroll_into_view_if_needed()
        expect(board.alert).to_contain_text(cause)
