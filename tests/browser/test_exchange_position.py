"""A position is set up by text, mouse, keys or touch, and the engine has the last word."""

import re

import chess
from playwright.sync_api import expect

from tests.support.driver import board_tag
from tests.support.exchange_driver import Dialog, expect_moves


def test_a_chess_position_is_composed_by_mouse_and_keys_and_refused_until_it_is_possible(regular):
    page, board = regular.page, regular.open_board(lesson=0)
    board.play("e2e4")
    dialog = Dialog(board, "Position")
    expect(dialog.text).to_have_value(board.state["position"])
    dialog.button("Clear").click()
    dialog.choose("white king")
    dialog.square("e1").click()
    dialog.button("Apply").click()
    expect(dialog.alert).to_contain_text("must have one king")
    assert board.state["moves"] == ["e2e4"]

    dialog.square("e1").focus()
    for key in ["ArrowUp", "q", "Delete", "ArrowUp", "Enter", "k", "ArrowRight", "R"]:
        page.keyboard.press(key)
    expect(dialog.text).to_have_value("8/8/8/8/8/4kR2/8/4K3 b - - 0 1")
    dialog.choose("Move a piece")
    dialog.square("f3").drag_to(dialog.square("h1"))
    dialog.square("e3").click()
    dialog.square("e8").click()
    dialog.choose("White to move")
    dialog.element.get_by_label("White kingside").check()
    dialog.button("Apply").click()
    dialog.expect_closed()
    assert board.state["position"] == "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    board.play("O-O")

    dialog = Dialog(board, "Position")
    dialog.button("Start position").click()
    expect(dialog.text).to_have_value(chess.STARTING_FEN)
    dialog.text.fill("7k/P7/8/8/8/8/8/K7 w - -")
    expect(dialog.square("a7")).to_have_accessible_name("a7, white pawn")
    dialog.text.press("Enter")
    board.expect_piece("a7", "wp")
    board.button("Put it back").click()
    expect_moves(board, "e1g1")


def test_discs_and_colours_are_placed_by_touch_on_a_phone_and_exported(new_visitor):
    visitor = new_visitor(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    tags = [board_tag(game=game, lesson=13, opponent="none") for game in ("othello", "filler")]
    othello = visitor.open_html("".join(tags)).ready()
    dialog = Dialog(othello, "Position")
    dialog.element.get_by_role("radio", name="white disc").tap()
    for square in ("a1", "h8", "d4"):  # The last has a white disc already, which the tap removes.
        dialog.square(square).tap()
    assert dialog.element.evaluate("it => it.scrollWidth <= it.clientWidth")
    dialog.choose("White to move")
    dialog.square("d4").tap()
    dialog.button("Apply").tap()
    dialog.expect_closed()
    assert othello.state["position"] == f"O{'-' * 26}OX------XO{'-' * 26}O O"

    filler = visitor.board(1).ready()
    before = filler.state["position"]
    letter, name = ("g", "green triangle") if before[3] == "r" else ("r", "red heart")
    dialog = Dialog(filler, "Position")
    dialog.choose(name)
    dialog.square("d7").tap()
    dialog.button("Apply").tap()
    dialog.expect_closed()
    assert filler.state["position"] == before[:3] + letter + before[4:]

    dialog = Dialog(filler, "Export")
    dialog.element.get_by_label("Player 1").fill("Ann")
    dialog.choose("PGN")
    expect(dialog.text).to_have_value(re.compile(r'\[White "Ann"\]\n\[Black "Human"\]'))
