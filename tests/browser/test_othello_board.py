"""The Othello board: its drawing, the ways to move, passes and the result."""

import pytest
from playwright.sync_api import expect

from tests.support.othello_oracle import SQUARES

# Black takes c1, White cannot answer, and Black takes c8.
WHITE_MUST_PASS = "XO" + "-" * 54 + "XO------ X"
# After Black's c1, White plays c6 and c8 in either order, and Black passes in between.
BLACK_MUST_PASS = "XO" + "-" * 38 + "OX------" + "-" * 8 + "OX------ X"
FLIPPING = """disc => new Promise(done => {
    const board = disc.closest("game-board");
    board.play("f5").then(() => requestAnimationFrame(() => done(disc.getAnimations().length)));
})"""


def open_othello(visitor, **attributes):
    return visitor.open_board(game="othello", lesson=6, **attributes)


def square(board, name):
    return board.element.locator(f"[data-square={name}]")


def drawn(board):
    """The discs as a screen reader is told of them, in the engine's letters."""
    cells = board.element.get_by_role("gridcell")
    labels = cells.evaluate_all("all => all.map(cell => cell.ariaLabel)")
    assert [label[:2] for label in labels] == SQUARES
    return "".join("X" if "black" in text else "O" if "white" in text else "-" for text in labels)


def test_a1_is_at_the_top_left_and_a_click_on_a_marked_square_gets_a_reply(regular):
    board = open_othello(regular, side="white", opponent="random")
    board.wait_for_plies(1)
    a1, h8 = (square(board, name).bounding_box() for name in ("a1", "h8"))
    assert a1["x"] < h8["x"]
    assert a1["y"] < h8["y"]
    assert board.marked("target") == board.state["legalMoves"]
    square(board, "a1").click()
    square(board, board.state["legalMoves"][0]).click()
    moves = board.wait_for_plies(3)
    cells = board.state["position"][:64]
    assert drawn(board) == cells
    assert board.marked("last") == moves[-1:]
    counts = [f"Black {cells.count('X')}", f"White {cells.count('O')}"]
    expect(board.element.locator(".othello-count")).to_have_text(counts)


def test_touch_keys_and_typing_all_move_and_the_game_survives_a_reload(phone):
    board = open_othello(phone, opponent="none")
    square(board, "f5").tap()
    board.wait_for_plies(1)
    for key in ("ArrowDown", "Enter"):
        phone.page.keyboard.press(key)
    board.wait_for_plies(2)
    field = board.element.get_by_label("Type a move")
    field.fill("a1")
    field.press("Enter")
    expect(board.alert).to_contain_text("not a legal move")
    field.fill("E6")
    field.press("Enter")
    board.wait_for_plies(3)
    phone.page.reload()
    assert board.ready().wait_for_plies(3) == ["f5", "f6", "e6"]


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", 1), ("reduce", 0)])
def test_a_disc_turns_over_unless_the_reader_wants_no_motion(regular, motion, animations):
    regular.page.emulate_media(reduced_motion=motion)
    board = open_othello(regular, opponent="none")
    disc = square(board, "e5").locator(".othello-disc")
    expect(disc).to_be_visible()
    assert disc.evaluate(FLIPPING) == animations


def test_the_computers_pass_is_announced_and_the_result_has_the_count(regular):
    board = open_othello(regular, position=WHITE_MUST_PASS)
    board.play("c1")
    assert board.wait_for_plies(2) == ["c1", "pass"]
    expect(board.status).to_have_text("Your turn (White had to pass)")
    assert board.marked("last") == ["c1"]
    board.play("pass", "c8")
    expect(board.status).to_have_text("Game over: 1-0 (Black wins, 6 to 0)")


def test_the_readers_pass_is_played_for_them_and_undo_goes_back_past_it(regular):
    board = open_othello(regular, position=BLACK_MUST_PASS)
    board.play("c1")
    expect(board.status).to_contain_text("(you had to pass)")
    assert board.wait_for_plies(4)[2] == "pass"
    expect(board.status).to_have_text("Game over: 0-1 (White wins, 6 to 3)")
    board.button("Undo").click()
    board.wait_for_plies(0)
    expect(board.status).to_have_text("Your turn")
