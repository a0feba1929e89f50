"""Every lesson's page plays its game with its own checkpoint, compiled."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from coursekit.build.cache import write_files
from coursekit.course import Course
from tests.site.driver import ROOT

COURSE = Course.load(ROOT)
COMPILED_MODULES = """() => python.runPython(`
import json, sys
json.dumps({
    module.__name__: open(module.__file__, "rb").read(4).hex()
    for module in list(sys.modules.values())
    if getattr(module, "__name__", "").startswith("engine.")
    and not module.__file__.endswith(".py")
})`)"""


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.slug)
def test_a_move_on_the_lessons_first_board_gets_a_legal_reply_from_wasm(visitor, lesson):
    board = visitor.open(f"lessons/{lesson.slug}/").ready()
    board.play(board.state["legalMoves"][0])
    if not lesson.boards[0].opponents:
        board.play(board.state["legalMoves"][0])
    board.wait_for_plies(2)

    wheels = [url for url in visitor.requests if url.endswith(".whl")]
    assert len(wheels) == len(set(wheels))
    magic = json.loads(visitor.workers("rules")[0].evaluate(COMPILED_MODULES))
    assert any(name.startswith(f"engine.{board.game}.") for name in magic)
    assert set(magic.values()) == {b"\0asm".hex()}


def test_the_home_page_opens_on_a_board_that_answers_and_says_what_it_cost(visitor):
    board = visitor.open().ready()
    expect(board.square("e4")).to_be_in_viewport()
    board.click("e2", "e4")
    board.wait_for_plies(2)
    expect(board.status).to_have_text("Your turn")
    expect(board.element.locator(".board-detail")).to_contain_text("nodes")


CPYTHON_GAME = """
from engine.catalog import new_game, new_player
from engine.player import Settings
game, moves = new_game("chess"), []
players = [("random", Settings(seed=3)), ("minimax", Settings(seed=7, depth=2))]
while game.outcome() is None:
    move = new_player("chess", *players[game.turn]).move(game).move
    moves.append(game.move_text(move))
    game.play(move)
print(game.outcome().result, *moves)
"""


def test_a_seeded_game_is_the_same_in_cpython_and_in_the_browser(visitor, tmp_path):
    write_files(tmp_path, COURSE.checkpoint(5))
    command = [sys.executable, "-c", CPYTHON_GAME]
    result, *moves = subprocess.check_output(command, cwd=tmp_path, text=True).split()

    board = visitor.open_board(lesson=5, opponent="minimax", level=2, seed=7)
    for ply in range(0, len(moves), 2):
        board.play(moves[ply])
        played = moves[: ply + 2]
        assert board.wait_for_plies(len(played)) == played
    expect(board.status).to_contain_text(f"Game over: {result}")


def test_instant_navigation_leaves_no_worker_and_downloads_python_once(visitor):
    board = visitor.open("lessons/01-cheap-opponent/").ready()
    page = visitor.page
    page.evaluate("window.samePage = true")
    board.play(board.state["legalMoves"][0])

    page.locator(".md-nav--primary a[href*='00-start-here']").click()
    expect(visitor.board().status).to_have_text("White to move")
    page.locator(".md-nav--primary a[href*='reference/board']").click()
    visitor.wait_for_workers(0)

    assert page.evaluate("window.samePage")
    assert sum(url.endswith(".wasm") for url in visitor.requests) == 1


def test_the_sites_shortcut_keys_stop_at_the_board(visitor):
    board = visitor.open("lessons/01-cheap-opponent/").ready()
    board.button("New game").focus()
    for key in "sf/np":
        visitor.page.keyboard.press(key)
    expect(board.button("New game")).to_be_focused()
    assert visitor.page.url.endswith("01-cheap-opponent/")
