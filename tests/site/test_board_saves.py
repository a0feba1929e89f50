"""A game survives a reload, and a save that cannot be read is never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.driver import board_tag


def stored(page):
    return page.evaluate("({...localStorage})")


@pytest.mark.parametrize("lesson", [1, 3], ids=["by replaying", "by engine.saved"])
def test_a_reload_on_the_computers_turn_restores_the_game_and_gets_the_reply(visitor, lesson):
    board = visitor.open_board(lesson=lesson, seed=5)
    with visitor.page.expect_navigation():
        board.element.evaluate("board => { board.play('e2e4').then(() => location.reload()) }")
    moves = board.wait_for_plies(2)
    assert moves[0] == "e2e4"
    [saved] = map(json.loads, stored(visitor.page).values())
    assert saved.items() >= {"version": 1, "game": "chess", "moves": moves, "seed": 5}.items()


def test_each_board_keeps_its_own_game_and_choices(visitor):
    tags = board_tag(lesson=0, id="one") + board_tag(lesson=0) + board_tag(lesson=0)
    visitor.open_html(tags).ready().choose("View from", "Black")
    openings = ["e2e4", "d2d4", "c2c4"]
    for index, move in enumerate(openings):
        visitor.board(index).play(move)
    visitor.page.reload()
    assert [visitor.board(index).wait_for_plies(1)[0] for index in range(3)] == openings
    expect(visitor.board().element.get_by_label("View from")).to_have_value("black")


def test_damaged_and_newer_saves_are_reported_and_all_kept_aside(visitor):
    board = visitor.open_board(lesson=3, opponent="none")
    board.play("e2e4")
    [(key, good)] = stored(visitor.page).items()
    causes = {
        good[:20]: "not valid JSON",
        good.replace('"version":1', '"version":2'): "newer version",
        good.replace("e2e4", "e2e5"): "e2e5",
    }
    for text, cause in causes.items():
        visitor.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        visitor.page.reload()
        expect(board.alert).to_contain_text(cause)
    board.play("d2d4")
    assert board.wait_for_plies(1) == ["d2d4"]
    assert set(causes) < set(stored(visitor.page).values())


def test_blocked_storage_is_reported_and_play_goes_on(visitor):
    visitor.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    board = visitor.open_board(lesson=1)
    expect(board.alert).to_contain_text("will not be saved")
    board.play("e2e4")
    board.wait_for_plies(2)
