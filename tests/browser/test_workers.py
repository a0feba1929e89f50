"""Workers are shared and do not outlive their page, and the runtime is downloaded once."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from bench import static
from tests.support.driver import PATIENCE_MS, board_tag
from tests.support.editor_driver import COURSE, Editor

# While `idle` is set, a worker is made and its files are fetched, but Python does not start in it.
IDLE_WORKERS = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (!(window.idle && message.type === "start")) postMessage.call(this, message);
    };
}"""


@pytest.fixture
def served(monkeypatch):
    """How often the server was asked for each address, if only whether it has changed."""
    asked = Counter()
    monkeypatch.setattr(
        static._Handler, "log_request", lambda handler, *_: asked.update([handler.path])
    )
    return asked


def follow(page, link):
    heading = page.locator("h1").element_handle()
    link.press("Enter")
    page.wait_for_function("(old) => !old.isConnected", arg=heading)
    expect(page.locator("h1")).to_be_focused()


def wait_for_only_new_workers(visitor, earlier):
    for _ in range(PATIENCE_MS // 50):
        if (now := set(visitor.workers())) and now.isdisjoint(earlier):
            return
        visitor.page.wait_for_timeout(50)
    raise AssertionError(f"{visitor.page.url} has the workers {now}, after {earlier}")


def test_going_through_every_lesson_leaves_no_worker_and_gets_the_runtime_once(new_visitor, served):
    visitor = new_visitor()
    page = visitor.page
    page.route("**/no-such-file", lambda to: to.abort())  # Any route turns the cache off.
    page.add_init_script(IDLE_WORKERS)
    visitor.open().ready()
    page.evaluate("window.sameDocument = true")
    for lesson in COURSE.lessons:
        earlier = visitor.workers()
        page.evaluate("idle => { window.idle = idle }", lesson.number not in (0, 1, 16))
        follow(page, page.locator(".md-footer__link--next, .md-button--primary").first)
        assert page.url == f"{visitor.url}lessons/{lesson.slug}/"
        board = visitor.board()
        board.element.scroll_into_view_if_needed()
        # Lesson 1 is left while Python starts; these, at work.
        if lesson.number == 0:
            Editor(page).button("Run tests").click()
        elif lesson.number == 16:
            board.play(board.ready().state["legalMoves"][0])
        wait_for_only_new_workers(visitor, earlier)

    follow(page, page.locator(".md-nav--primary").get_by_role("link", name="Credits"))
    visitor.wait_for_workers(0)
    assert len(page.workers) <= 1, "only Material's search may keep a worker"
    assert page.evaluate("window.sameDocument")
    runtime = {path: times for path, times in served.items() if "/assets/runtime/" in path}
    assert any(path.endswith(".wasm") for path in runtime)
    assert set(runtime.values()) == {1}, runtime


def test_a_board_and_a_figure_share_two_workers_which_are_replaced_and_end_with_them(visitor):
    tree = '<search-tree lesson="8" position="[4,7]"></search-tree>'
    board = visitor.open_html(board_tag(lesson=8, level=1) + tree)
    board.play("e2e4")
    board.wait_for_plies(2)
    visitor.page.locator("search-tree").scroll_into_view_if_needed()
    expect(visitor.page.locator(".tree-node")).to_have_count(3)
    assert sorted(it.evaluate("self.name") for it in visitor.workers()) == ["rules", "search"]

    [searcher] = visitor.workers("search")
    searcher.evaluate("() => { self.onmessage = () => self.close() }")
    board.play("g1f3")
    expect(board.alert).to_contain_text("The Python worker died")
    board.button("Retry").click()
    board.wait_for_plies(4)

    visitor.page.evaluate("document.body.replaceChildren()")
    visitor.wait_for_workers(0)
