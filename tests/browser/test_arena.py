"""<workshop-arena>: playing a bot, its matches and their games, its versions, and the gauntlet."""

import io
import re

import chess.pgn
import pytest
from playwright.sync_api import expect

from coursekit.model.course import Course
from tests.support.axe import Axe
from tests.support.clock import Clock
from tests.support.driver import Board

pytestmark = pytest.mark.slow

PATH = "engine/players/mine.py"
BOT = """from engine.player import Choice, Player

class Mine(Player):
    name = "mine"

    def choose(self, game):
        {}
"""
FIRST = "return Choice(min(game.legal_moves(), key=game.move_text))"
# The arena alone, with the test in the editor's place.
ALONE = """async ([lesson, files]) => {
  await customElements.whenDefined("workshop-arena");
  const arena = Object.assign(document.createElement("workshop-arena"), { lesson, files });
  arena.addEventListener("restore-files", ({ detail }) => Object.assign(arena, detail));
  arena.addEventListener("open-file", ({ detail }) => { self.opened = detail; });
  document.querySelector("engine-workshop").replaceWith(arena);
}"""


class Arena:
    def __init__(self, visitor, body):
        self.page = visitor.page
        self.page.goto(visitor.url + "workshop/")
        self.page.evaluate(ALONE, [Course.load().lessons[-1].number, {PATH: BOT.format(body)}])
        self.element = self.page.locator("workshop-arena")
        self.pane = self.element.locator(".arena-pane:visible")
        expect(self.menu("Your bot")).to_have_value("mine")

    def menu(self, name):
        return self.element.locator(f"select[name='{name}']:visible")

    def edit(self, body):
        self.element.evaluate("(it, files) => { it.files = files; }", {PATH: BOT.format(body)})
        self.element.hover()

    def press(self, *names):
        for name in names:
            self.element.get_by_role("button", name=name, exact=True).first.click()

    def pgn(self):
        with self.page.expect_download() as download:
            self.press("Download as PGN")
        return download.value.path().read_text(encoding="utf-8")

    def says(self, *texts):
        for text in texts:
            expect(self.pane).to_contain_text(text)


def test_an_edit_takes_effect_in_the_game_under_way(visitor):
    arena = Arena(visitor, FIRST)
    board = Board(arena.pane.locator("game-board")).ready()
    board.element.evaluate("it => it.play('e2e4')")
    assert board.wait_for_plies(2) == ["e2e4", "a7a5"]
    arena.edit("return 1 / 0")
    board.element.evaluate("it => it.play('d2d4')")
    arena.press(f"{PATH}, line 7")
    assert visitor.page.evaluate("opened") == {"path": PATH, "line": 7}
    arena.edit("return (")
    expect(arena.element.get_by_role("alert").first).to_contain_text("SyntaxError")
    expect(arena.element.locator("optgroup[label='Not found'] option")).to_have_text("mine")
    arena.edit(FIRST.replace("min", "max"))
    assert board.wait_for_plies(4) == ["e2e4", "a7a5", "d2d4", "h7h6"]


def test_a_match_against_a_saved_version_outlasts_every_fault(visitor):
    clock, name = Clock(visitor.page), '<b>"old"</b>'
    arena = Arena(visitor, FIRST)
    arena.press("Versions")
    arena.pane.get_by_label("Name", exact=True).fill(name)
    arena.press("Save this version")
    # In its first three games it raises, cheats and hangs. A new worker starts the count again.
    arena.edit(
        "n = Mine.n = getattr(Mine, 'n', 0) + 1\n"
        "        while n == 3: print('Stuck.')\n"
        "        return Choice(12345) if n == 2 else 1 / 0"
    )
    arena.press("Match")
    arena.menu("Games").select_option("10")
    arena.press("Start")
    arena.says(f"against “{name}” mine", "ZeroDivisionError", "chose 12345", "Stuck.")
    clock.skip(31)
    arena.says("still running after 30 seconds", "0 won, 0 drawn, 5 lost")
    arena.press("Stop")
    arena.says("The match stopped after 5 of 10 games")

    text = io.StringIO(arena.pgn())
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [game.headers["Result"] for game in games] == ["0-1", "1-0", "0-1", "1-0", "0-1"]
    assert games[1].headers["Black"] == "your mine"
    assert "chose 12345" in str(games[1])
    arena.press("Replay 2")
    moves = [move.uci() for move in games[1].mainline_moves()]
    board = Board(arena.pane.locator("game-board"))
    assert board.wait_for_plies(len(moves)) == moves
    visitor.page.keyboard.press("ArrowLeft")
    assert board.wait_for_plies(len(moves) - 1) == moves[:-1]
    assert Axe(everywhere=True).faults(visitor.page) == []

    arena.press("Versions", f"Restore {name}")
    arena.says(f"Before restoring {name}")
    assert arena.element.evaluate("it => it.files") == {PATH: BOT.format(FIRST)}
    visitor.page.once("dialog", lambda dialog: dialog.accept())
    arena.press(f"Delete {name}")
    expect(arena.pane.get_by_role("listitem")).to_have_count(1)


def test_the_gauntlet_puts_a_weak_bot_low_on_the_ladder(visitor):
    arena = Arena(visitor, FIRST)
    arena.menu("Game").select_option("filler")
    arena.press("Gauntlet")
    arena.menu("Games").select_option("10")
    arena.press("Start")
    arena.says("Finished: 10 games", "Rating: ")
    # It plays as First move does, which the ladder rates below 0.
    rating = re.search(r"Rating: (?:at most )?(\S+)", arena.pane.inner_text())[1]
    assert int(rating.replace("\N{MINUS SIGN}", "-").replace(",", "")) < 700
    assert arena.pgn().count('[White "your mine"]') == 5
