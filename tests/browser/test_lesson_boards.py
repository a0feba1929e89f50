"""Boards on the site's own pages. The tour in test_access_pages.py plays every lesson's."""

import subprocess
import sys

from playwright.sync_api import expect

from coursekit.build.cache import write_files
from coursekit.model.course import Course
from tests.support.driver import ROOT

COURSE = Course.load(ROOT)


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


def test_a_seeded_game_is_the_same_in_cpython_and_in_the_browser(regular, tmp_path):
    write_files(tmp_path, COURSE.checkpoint(5))
    command = [sys.executable, "-c", CPYTHON_GAME]
    result, *moves = subprocess.check_output(command, cwd=tmp_path, text=True).split()

    board = regular.open_board(lesson=5, opponent="minimax", level=2, seed=7)
    for ply in range(0, len(moves), 2):
        board.play(moves[ply])
        played = moves[: ply + 2]
        assert board.wait_for_plies(len(played)) == played
    expect(board.status).to_contain_text(f"Game over: {result}")


def test_the_sites_shortcut_keys_stop_at_the_board(visitor):
    board = visitor.open("lessons/00-start-here/").ready()
    board.button("New game").focus()
    for key in "sf/np":
        visitor.page.keyboard.press(key)
    expect(board.button("New game")).to_be_focused()
    assert visitor.page.url.endswith("00-start-here/")
