"""A move can be made by mouse, finger or keyboard, and the board shows what the engine says."""

from playwright.sync_api import expect

from tests.support.driver import board_tag

PROMOTION = "8/P6k/8/8/8/8/7p/K7 w - - 0 1"


def test_clicks_and_drags_make_legal_moves_only(regular):
    board = regular.open_board(lesson=0)
    board.click("g1")
    assert board.marked("target") == ["f3", "h3"]
    board.click("e2")
    assert board.marked("target") == ["e3", "e4"]
    board.click("e5")
    assert board.marked("target") == []
    board.click("e2", "e4")
    assert board.wait_for_plies(1) == ["e2e4"]
    assert board.marked("last") == ["e2", "e4"]

    board.square("b8").drag_to(board.square("b5"))
    board.expect_piece("b8", "bn")
    board.square("b8").drag_to(board.square("c6"))
    assert board.wait_for_plies(2) == ["e2e4", "b8c6"]
    board.expect_piece("c6", "bn")
    expect(board.element.get_by_role("listitem")).to_have_text(["e4 Nc6"])


def test_a_dragged_king_castles_with_its_rook_and_a_pawn_taken_in_passing_goes(regular):
    board = regular.open_board(lesson=0, position="4k3/8/8/8/1p6/8/P7/4K2R w K - 0 1")
    board.square("e1").drag_to(board.square("g1"))
    board.expect_piece("f1", "wr")
    board.play("Kd8", "a4")
    board.square("b4").drag_to(board.square("a3"))
    assert board.wait_for_plies(4)[-1] == "b4a3"
    expect(board.element.locator("[data-piece=wp]")).to_have_count(0)


def test_a_promotion_can_be_cancelled_and_then_chosen(regular):
    board = regular.open_board(lesson=0, position=PROMOTION)
    board.square("a7").drag_to(board.square("a8"))
    board.button("Cancel").click()
    board.expect_piece("a7", "wp")
    board.click("a7", "a8")
    expect(board.button("Promote to queen")).to_be_focused()
    regular.page.keyboard.press("Escape")
    expect(board.element.get_by_role("dialog")).to_have_count(0)
    board.click("a7", "a8")
    board.button("Promote to rook").click()
    assert board.wait_for_plies(1) == ["a7a8r"]
    board.expect_piece("a8", "wr")


def test_on_a_phone_the_board_fits_and_taps_and_touch_drags_play(phone):
    board = phone.open_board(lesson=0, position=PROMOTION)
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 375
    board.square("a7").tap()
    board.square("a8").tap()
    board.button("Promote to knight").tap()
    assert board.wait_for_plies(1) == ["a7a8n"]

    screen = phone.context.new_cdp_session(phone.page)
    for kind, square in [("touchStart", "h7"), ("touchMove", "h6"), ("touchMove", "g6")]:
        box = board.square(square).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert board.wait_for_plies(2)[-1] == "h7g6"


def test_the_keyboard_plays_on_the_squares_and_in_the_field_and_moves_are_announced(regular):
    board = regular.open_board(lesson=0)
    for key in ["Tab", "Enter", "ArrowUp", "ArrowUp", "Enter"]:
        regular.page.keyboard.press(key)
    assert board.wait_for_plies(1) == ["e2e4"]
    expect(board.element.get_by_role("gridcell", name="e4, white pawn")).to_be_focused()

    field = board.element.get_by_label("Type a move")
    field.fill("Nf5")
    field.press("Enter")
    expect(board.alert).to_contain_text("Nf5")
    field.fill("Nf6")
    field.press("Enter")
    assert board.wait_for_plies(2)[-1] == "g8f6"
    expect(board.alert).to_have_count(0)
    expect(board.element.locator(".board-spoken")).to_have_text("Black played knight to f6")


def test_a_king_in_check_pulses_unless_motion_is_reduced_and_mate_ends_the_game(regular):
    board = regular.open_board(lesson=1, position="4k3/8/8/8/8/8/8/r3K3 w - - 0 1")
    expect(board.status).to_have_text("Your turn (Check!)")
    assert board.marked("check") == ["e1"]
    king = board.element.locator(".is-check")
    animations = "square => square.getAnimations({subtree: true}).length"
    assert king.evaluate(animations) == 1
    regular.page.emulate_media(reduced_motion="reduce")
    assert king.evaluate(animations) == 0

    board.element.evaluate("board => board.setAttribute('opponent', 'none')")
    board.element.evaluate("board => board.removeAttribute('position')")
    board.play("f3", "e5", "g4", "Qh4#")
    expect(board.status).to_have_text("Game over: 0-1 (Black wins by checkmate)")


def test_the_board_is_drawn_before_python_in_its_final_place_and_an_early_move_waits(visitor):
    held = []
    visitor.page.route("**/*.wasm", lambda route: held.append(route))
    board = visitor.open_html(board_tag(lesson=1))
    expect(board.element.locator("[data-piece]")).to_have_count(32)
    expect(board.status).to_have_text("Loading Python…")
    expect(board.element.get_by_role("progressbar")).to_be_visible()
    box = board.element.bounding_box()
    board.element.evaluate("board => { board.play('e2e4') }")

    held[0].continue_()
    assert board.wait_for_plies(2)[0] == "e2e4"
    assert board.element.bounding_box() == box

    visitor.page.route("**/main-*.js", lambda to: to.fulfill(content_type="text/javascript"))
    visitor.page.reload()
    assert board.element.bounding_box() == box
