"""Undo, redo, stepping and playing on, on a lesson's board."""

import pytest
from playwright.sync_api import expect

from tests.support.exchange_driver import import_text
from tests.support.play_driver import expect_moves, expect_to_rest, listed, press

OPENING = ["e2e4", "e7e5", "g1f3", "b8c6"]
# Black takes twice, and White has to pass in between.
PASSING = "XO--------------XO---------------------------------------------- X"


def two_moves_each(visitor):
    board = visitor.open_board(lesson=1)
    for plies, move in [(2, "e2e4"), (4, "g1f3")]:
        board.play(move)
        moves = board.wait_for_plies(plies)
    return board, moves


def test_redo_brings_back_both_moves_until_another_is_played(regular):
    board, moves = two_moves_each(regular)
    expect(board.button("Redo")).to_be_disabled()
    press(board, "Undo", "Undo")
    expect_moves(board)
    expect(listed(board)).to_have_count(0)
    expect(board.button("Undo")).to_be_disabled()
    expect(board.button("Undo")).to_be_focused()
    press(board, "Redo")
    expect_moves(board, *moves[:2])
    board.play("b1c3")
    board.wait_for_plies(4)
    expect(board.button("Redo")).to_be_disabled()


def test_stepping_keeps_the_game_and_the_computer_waits_to_be_asked(regular):
    board, moves = two_moves_each(regular)
    press(board, "Previous move")
    expect_moves(board, *moves[:3])
    expect_to_rest(board, "Looking back: 2. Nf3")
    for key, plies in [("ArrowLeft", 2), ("Home", 0), ("ArrowRight", 1), ("End", 4)]:
        regular.page.keyboard.press(key)
        expect_moves(board, *moves[:plies])
        expect(listed(board)).to_have_count(4)
    listed(board).first.click()
    expect(board.element.locator("[aria-current=step]")).to_have_text("e4")
    press(board, "Play on")
    assert board.wait_for_plies(2) == moves[:2]
    expect(listed(board)).to_have_count(2)
    board.element.get_by_text("More options").click()
    press(board, "Previous game", "Go to the end")
    expect_moves(board, *moves)


def test_the_last_five_games_that_were_left_are_kept_and_the_newest_comes_back(regular):
    board = regular.open_board(lesson=0)
    for file in "abcdefc":
        board.play(f"{file}2{file}4")
        press(board, "New game")
        expect_moves(board)
    expect(board.button("Kept (5)")).to_be_visible()
    expect(board.button("Put it back")).to_have_count(0)
    board.element.get_by_text("More options").click()
    press(board, "Previous game")
    expect_moves(board, "c2c4")
    expect(board.button("Kept (4)")).to_be_visible()


def test_the_arrows_on_a_square_walk_the_board_and_leave_the_game(regular):
    board = regular.open_board(lesson=0)
    board.play("e2e4")
    board.element.locator("[role=gridcell][tabindex='0']").press("ArrowLeft")
    board.play("e7e5")
    expect_moves(board, *OPENING[:2])


def test_two_people_follow_the_game_by_replaying_it_and_leave_it_by_another_move(regular):
    board = regular.open_board(lesson=1)
    board.choose("Opponent", "A friend")
    board.play(*OPENING)
    press(board, "Undo")
    expect_moves(board, *OPENING[:3])
    press(board, "Redo", "Go to the start")
    board.play("e4")
    expect(listed(board)).to_have_count(4)
    board.play("c5")
    expect(listed(board)).to_have_text(["e4", "c5"])


def test_stepping_undo_and_redo_never_rest_on_a_forced_pass(regular):
    board = regular.open_board(game="othello", lesson=6, opponent="none", position=PASSING)
    board.play("c1", "c3")
    game = ["c1", "pass", "c3"]
    steps = [("Previous move", 2), ("Previous move", 0), ("Next move", 2), ("Next move", 3)]
    for name, plies in [*steps, ("Undo", 2), ("Undo", 0), ("Redo", 2), ("Redo", 3)]:
        press(board, name)
        expect_moves(board, *game[:plies])


def test_an_imported_game_shows_its_names_and_comments_as_text(regular):
    board = regular.open_board(lesson=5)
    import_text(board, '[White "<i>Ann</i>"]\n[Black "Bo"]\n\n{First} 1. e4 {<b>Bold</b>} *')
    notes = board.element.locator(".board-moves p")
    expect(notes).to_have_text(["<i>Ann</i> \N{EN DASH} Bo", "First", "e4 <b>Bold</b>"])
    board.choose("Your side", "White")
    expect_to_rest(board, "Paused: Black to move")
    press(board, "Resume")
    board.wait_for_plies(2)


@pytest.mark.parametrize(
    ("game", "lesson", "position", "best", "marked"),
    [
        ("chess", 5, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", ["a1", "a8"]),
        ("othello", 7, "-OX" + "-" * 61 + " X", "a1", ["a1"]),
        ("filler", 13, "rrrrrryy/" * 6 + "rrrrrgyy 1", "green", ["gr"]),
    ],
)
def test_a_hint_is_marked_until_the_move_and_the_board_flips(
    regular, game, lesson, position, best, marked
):
    board = regular.open_board(game=game, lesson=lesson, position=position)
    press(board, "Hint")
    expect(board.element.locator(".board-detail")).to_have_text(f"Hint: {best}")
    marks = board.element.locator(".board-stage [aria-label$=hint]")
    assert sorted(marks.evaluate_all("all => all.map(it => it.ariaLabel.slice(0, 2))")) == marked

    cells = board.element.locator(".board-stage :is([role=gridcell], [role=cell])")
    seen = cells.evaluate_all("all => all.map(it => it.ariaLabel)")
    press(board, "Flip the board")
    expect(cells.first).to_have_attribute("aria-label", seen[-1])
    assert cells.evaluate_all("all => all.map(it => it.ariaLabel)") == seen[::-1]
    board.play(best)
    expect(marks).to_have_count(0)
    board.element.get_by_text("How to play").click()
    expect(board.element.get_by_text("moves first")).to_be_visible()


def test_a_checkpoint_that_cannot_judge_a_position_offers_no_hint(regular):
    board = regular.open_board(lesson=1)
    expect(board.button("Undo")).to_be_visible()
    expect(board.button("Hint")).to_have_count(0)
