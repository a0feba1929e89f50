"""The computer moves when it should, once, and never for a game that has gone."""

from playwright.sync_api import expect

from tests.support.driver import board_tag

REPLY_WAIT_MS = 300
MOVE_THEN_CLICK = """async (board, label) => {
    await board.play("e2e4");
    const status = board.querySelector("[role=status]").textContent;
    [...board.querySelectorAll("button")].find((each) => each.innerText === label).click();
    return status;
}"""
TIME_A_REPLY = """async (board) => {
    const asked = performance.now();
    await board.play("e2e4");
    await new Promise((resolve) => board.addEventListener("change", resolve));
    return performance.now() - asked;
}"""


def test_the_reply_waits_and_undo_takes_back_both_moves(regular):
    board = regular.open_board(lesson=1)
    expect(board.button("Undo")).to_be_disabled()
    for _ in range(2):  # The second time, starting a worker cannot account for the wait.
        assert board.element.evaluate(TIME_A_REPLY) >= REPLY_WAIT_MS
        board.button("Undo").click()
        board.wait_for_plies(0)
        expect(board.status).to_have_text("Your turn")


def test_undo_and_new_game_drop_a_reply_that_is_waiting(regular):
    board = regular.open_board(lesson=1)
    for label in ["Undo", "New game"]:
        assert board.element.evaluate(MOVE_THEN_CLICK, label) == "Computer thinking…"
        board.wait_for_plies(0)
        board.play("d2d4")
        moves = board.wait_for_plies(2)
        regular.page.wait_for_timeout(2 * REPLY_WAIT_MS)
        assert board.state["moves"] == moves
        board.button("New game").click()
        board.wait_for_plies(0)


def test_taking_the_other_side_stops_an_endless_search_and_its_worker(visitor):
    board = visitor.open_board(lesson=5, level=12, opponent="minimax")
    board.choose("Level", "1")
    board.play("e2e4")
    board.wait_for_plies(2)
    [searcher] = visitor.workers("search")
    board.button("Undo").click()
    board.choose("Level", "12")
    board.play("e2e4")
    expect(board.status).to_have_text("Computer thinking…")
    with searcher.expect_event("close"):
        board.choose("Your side", "Black")
    expect(board.status).to_have_text("Your turn")
    assert board.state["moves"] == ["e2e4"]

    board.choose("Level", "1")
    board.click("e7", "e5")
    assert board.wait_for_plies(3)[:2] == ["e2e4", "e7e5"]


def test_the_computer_opens_when_the_reader_is_black_and_only_then_can_they_move(regular):
    board = regular.open_html(board_tag(lesson=1, side="black"))
    early = "board => board.play('e2e4').catch(error => error.message)"
    assert board.element.evaluate(early) == "It is not your turn."
    board.wait_for_plies(1)
    expect(board.status).to_have_text("Your turn")
    expect(board.button("Undo")).to_be_disabled()
    assert board.square("a8").bounding_box()["y"] > board.square("a1").bounding_box()["y"]


def test_boards_share_workers_and_one_out_of_sight_waits_to_be_seen(visitor):
    gap = '<div style="height: 3000px"></div>'
    first = visitor.open_html(board_tag(lesson=1) + gap + board_tag(lesson=1, side="black"))
    first.play("e2e4")
    first.wait_for_plies(2)
    second = visitor.board(1)
    assert second.state["moves"] == []
    second.element.scroll_into_view_if_needed()
    second.wait_for_plies(1)
    assert len(visitor.workers()) == 2

    visitor.page.evaluate("document.querySelectorAll('game-board').forEach(b => b.remove())")
    visitor.wait_for_workers(0)
