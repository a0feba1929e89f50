"""Each control sends its command, and what is drawn equals the state. tests/node has the rules."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.driver import ORACLES, board_tag
from tests.support.exchange_driver import drop, import_text
from tests.support.play_driver import expect_moves, listed, open_full, press

BACK = {"Go to the start", "Previous move"}
ON = {"Next move", "Go to the end"}
# In one go, so that the computer's reply cannot come between the two.
PRESS_THEN_PAUSE = """async (board, name) => {
    const button = (text) =>
        [...board.querySelectorAll("button")].find((it) => it.innerText === text);
    button(name).click();
    await new Promise((resolve) => board.addEventListener("change", resolve, { once: true }));
    const status = board.querySelector("[role=status]").textContent;
    button("Pause").click();
    return status;
}"""


def disabled(board):
    """Of the buttons that go through a game, those that cannot be pressed."""
    buttons = board.element.locator("button[aria-disabled=true]")
    names = buttons.evaluate_all("all => all.map(it => it.ariaLabel ?? it.textContent.trim())")
    return set(names) & {*BACK, *ON, "Undo", "Redo"}


def random_game(game, start, dice):
    moves = []
    while len(moves) < 70 and (legal_moves := ORACLES[game](start, moves)[1]):
        moves.append(dice.choice(sorted(legal_moves)))
    return moves


@pytest.mark.parametrize("game", ORACLES)
def test_the_drawn_board_follows_a_long_game_back_and_forth(regular, game):
    regular.page.emulate_media(reduced_motion="reduce")
    board, dice = open_full(regular, game, opponent="none"), random.Random(game)
    start = board.state["start"]
    moves = random_game(game, start, dice)
    drop(board, "game.txt", (f"{start}\n" if game == "filler" else "") + " ".join(moves))
    expect_moves(board, *moves)
    for plies in dice.sample([ply for ply in range(1, len(moves)) if moves[ply] != "pass"], 4):
        listed(board).nth(plies - 1).click()
        expect_moves(board, *moves[:plies])
        board.wait_for_plies(plies)
    press(board, "Flip the board", "New game")
    expect_moves(board)
    board.element.get_by_label("Type a move").fill(moves[0])
    press(board, "Play")
    expect_moves(board, moves[0])


def test_the_buttons_and_keys_of_a_lessons_board_go_through_its_game(regular):
    board = regular.open_board(lesson=1)
    assert disabled(board) == {*BACK, *ON, "Undo", "Redo"}
    expect(board.button("Hint")).to_have_count(0)  # This checkpoint cannot judge a position.
    for plies, move in [(2, "e2e4"), (4, "g1f3")]:
        board.play(move)
        moves = board.wait_for_plies(plies)
    for name, shown, standing, off in [
        ("Undo", 2, 2, ON),
        ("Undo", 0, 0, {*BACK, *ON, "Undo"}),
        ("Redo", 2, 2, ON),
        ("Redo", 4, 4, {*ON, "Redo"}),
        ("Go to the start", 0, 4, {*BACK, "Redo"}),
        ("Next move", 1, 4, {"Redo"}),
        ("Go to the end", 4, 4, {*ON, "Redo"}),
        ("Previous move", 3, 4, {"Redo"}),
    ]:
        press(board, name)
        expect_moves(board, *moves[:shown])
        assert (listed(board).count(), disabled(board)) == (standing, off)
        expect(board.button(name)).to_be_focused()
    expect(board.status).to_have_text("Looking back: 2. Nf3")
    for key, plies in [("ArrowLeft", 2), ("Home", 0), ("ArrowRight", 1), ("End", 4)]:
        regular.page.keyboard.press(key)
        expect_moves(board, *moves[:plies])

    listed(board).first.click()
    expect(board.element.locator("[aria-current=step]")).to_have_text("e4")
    press(board, "Play on")
    assert board.wait_for_plies(2) == moves[:2]
    expect(board.button("Kept (1)")).to_be_visible()
    board.element.get_by_text("More options").click()
    press(board, "Previous game", "Go to the end")
    expect_moves(board, *moves)


def test_the_menus_of_a_lessons_board_change_the_side_and_the_opponent(regular):
    board = regular.open_board(lesson=1, side="black")
    [opening] = board.wait_for_plies(1)
    assert board.square("a8").bounding_box()["y"] > board.square("a1").bounding_box()["y"]
    board.choose("Your side", "White")
    moves = board.wait_for_plies(2)
    board.choose("Opponent", "A friend")
    expect(board.status).to_have_text("White to move")
    board.choose("View from", "Black")
    expect(board.element.get_by_label("View from")).to_have_value("black")

    # The arrows on a square walk the board, and leave the game.
    board.element.locator("[role=gridcell][tabindex='0']").press("ArrowLeft")
    board.play(move := board.state["legalMoves"][0])
    expect_moves(board, opening, moves[1], move)


def test_a_board_out_of_sight_waits_to_be_seen(regular):
    gap = '<div style="height: 3000px"></div>'
    first = regular.open_html(board_tag(lesson=1) + gap + board_tag(lesson=1, side="black"))
    first.play("e2e4")
    first.wait_for_plies(2)
    second = regular.board(1)
    assert second.state["moves"] == []
    second.element.scroll_into_view_if_needed()
    second.wait_for_plies(1)


def test_a_full_boards_buttons_swap_the_sides_and_hold_two_computers(regular):
    board = open_full(regular, level=1)
    board.play("a2a3")
    moves = board.wait_for_plies(2)
    press(board, "Rematch")
    board.wait_for_plies(1)
    expect(board.element.locator(".board-name").last).to_contain_text("Black")
    press(board, "Previous game", "Players")
    expect_moves(board, *moves)

    board.choose("White", "Random (lesson 02)")
    expect(board.status).to_have_text("Paused: White to move")
    press(board, "Step")
    expect(board.status).to_have_text("Paused: Black to move")
    board.button("Resume").focus()
    assert board.element.evaluate(PRESS_THEN_PAUSE, "Resume") == "Black thinking…"
    expect(board.status).to_have_text("Paused: Black to move")
    expect(board.button("Resume")).to_be_focused()


def test_an_imported_game_shows_its_names_and_comments_as_text(regular):
    board = regular.open_board(lesson=17, opponent="none")
    import_text(board, '[White "<i>Ann</i>"]\n[Black "Bo"]\n\n{First} 1. e4 {<b>Bold</b>} *')
    notes = board.element.locator(".board-moves p")
    expect(notes).to_have_text(["<i>Ann</i> \N{EN DASH} Bo", "First", "e4 <b>Bold</b>"])


@pytest.mark.parametrize(
    ("game", "position", "best", "marked"),
    [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", ["a1", "a8"]),
        ("othello", "-OX" + "-" * 61 + " X", "a1", ["a1"]),
        ("filler", "rrrrrryy/" * 6 + "rrrrrgyy 1", "green", ["gr"]),
    ],
)
def test_a_hint_is_marked_until_the_move_and_the_board_flips(regular, game, position, best, marked):
    board = regular.open_board(game=game, lesson=17, position=position, opponent="none")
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
