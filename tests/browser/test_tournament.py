"""`course tournament`, and the page that it writes."""

import io
import json
import os
import pty
import re
import signal
import subprocess
import sys
from collections import Counter

import chess.pgn
import pytest
from playwright.sync_api import expect

from bench.static import serve_folder
from tests.support.driver import Visitor

pytestmark = pytest.mark.slow
COMMAND = [sys.executable, "-m", "coursekit", "tournament"]
MARKUP = '<img src=x>"$title'
ABSENT = [MARKUP, "mine@torn.zip"]


def run(home, *arguments):
    return subprocess.run([*COMMAND, *arguments], cwd=home, capture_output=True, text=True)


def games_in(folder):
    text = io.StringIO((folder / "games.pgn").read_text(encoding="utf-8"))
    return list(iter(lambda: chess.pgn.read_game(text), None))


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    home = tmp_path_factory.mktemp("league")
    (home / "torn.zip").write_bytes(b"PK\3\4")
    field = [*ABSENT, "random", "greedy", "minimax:depth=2"]
    done = run(home, "chess", *field, "--games", "2", "--jobs", "2", "--out", "page", "--json")
    assert done.returncode == 0, done.stderr
    return home / "page", json.loads(done.stdout)["standings"]


def test_the_standings_add_up_the_games_and_those_who_cannot_start_forfeit(league):
    folder, standings = league
    points, seatings = Counter(), set()
    for game in games_in(folder):
        white, black, result = (game.headers[key] for key in ("White", "Black", "Result"))
        seatings.add((white, black))
        if game.headers["Termination"] == "normal":
            assert game.end().board().result(claim_draw=True) == result
        points[white] += {"1-0": 1, "1/2-1/2": 0.5}.get(result, 0)
        points[black] += {"0-1": 1, "1/2-1/2": 0.5}.get(result, 0)
    assert len(seatings) == 20
    assert [row["name"] for row in standings] == ["minimax:depth=2", "greedy", "random", *ABSENT]
    assert [row["points"] for row in standings[:3]] == [points[r["name"]] for r in standings[:3]]
    assert [(row["games"], row["forfeits"]) for row in standings] == [(8, 0)] * 3 + [(8, 8)] * 2
    assert [row["points"] for row in standings[3:]] == [0, 0]
    assert standings[0]["elo"] > standings[2]["elo"] > standings[4]["elo"]


def test_the_page_replays_a_game_and_says_why_one_was_forfeited(league, browser):
    folder, _ = league
    [game] = [
        each
        for each in games_in(folder)
        if (each.headers["White"], each.headers["Black"]) == ("random", "minimax:depth=2")
    ]
    with (
        serve_folder(folder, "/a/b/") as url,
        browser.new_context(viewport={"width": 375, "height": 667}) as context,
    ):
        visitor = Visitor(context, folder, url)
        page = visitor.page
        page.goto(url)
        expect(page.locator(".standings tbody th").nth(3)).to_have_text(MARKUP)
        page.locator(".cross tbody tr").first.locator("td").nth(2).get_by_role("link").click()
        menu = page.get_by_label("Game", exact=True)
        expect(menu.locator("option")).to_have_count(2)
        menu.select_option(game.headers["Round"])
        page.wait_for_function(
            "moves => document.querySelector('game-board').state.moves.join() === moves",
            arg=",".join(move.uci() for move in game.mainline_moves()),
        )
        page.get_by_label("Against", exact=True).select_option(label="mine@torn.zip")
        expect(page.locator("p.forfeit")).to_contain_text("cannot be read as a zip")
        expect(page.locator(".board-status")).to_contain_text("as recorded")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert visitor.problems == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess random greedy --out mine", "not an earlier"),
        ("chess random greedy --out mine/index.html/new", "not a folder"),
        ("chess random random --out new", "random is entered more than once"),
        ("chess random --out new", "at least two"),
        ("chess random greedy --games 3 --out new", "even number"),
    ],
)
def test_a_bad_request_is_one_line_and_touches_nothing(tmp_path, arguments, message):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/index.html").write_text("Mine")
    done = run(tmp_path, *arguments.split())
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and message in line
    assert [path.name for path in tmp_path.rglob("*")] == ["mine", "index.html"]
    assert (tmp_path / "mine/index.html").read_text() == "Mine"


def test_ctrl_c_keeps_the_games_played(tmp_path):
    screen, terminal = pty.openpty()
    command = [*COMMAND, "chess", "random", "greedy", "--games=2000", "--out=page", "--json"]
    options = {"stdout": subprocess.PIPE, "stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(command, cwd=tmp_path, **options) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb" [1-9]\d*/2000", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        standings = json.loads(process.communicate()[0])["standings"]
    os.close(screen)
    assert process.returncode == 130
    assert 0 < standings[0]["games"] == len(games_in(tmp_path / "page")) < 2000
    assert "stopped after" in (tmp_path / "page/index.html").read_text(encoding="utf-8")
