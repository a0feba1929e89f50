"""Drives the site as a reader does, and notes whatever goes wrong on the way."""

import json
import re
import subprocess
import sys
from functools import partial
from html import escape
from pathlib import Path

import chess
from playwright.sync_api import Error, expect

from tests.support import filler_oracle, othello_oracle

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


def role_of(worker):
    """A busy worker lingers for a moment after it is stopped, and then has no role."""
    try:
        return worker.evaluate("self.name")
    except Error as error:
        if "has been closed" not in error.message:
            raise
        return None


def board_tag(**attributes):
    attributes = {"game": "chess", **attributes}
    text = " ".join(f'{name}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<game-board {text}></game-board>"


def engine_json(words, *more):
    """What the finished engine's command line answers, in CPython."""
    command = [sys.executable, "-m", "engine", *words.split(), *more, "--json"]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def replay_chess(start, moves):
    oracle = chess.Board(start)
    for move in moves:
        oracle.push_uci(move)
    return oracle.fen(), [move.uci() for move in oracle.legal_moves]


def replay_in_cpython(game, start, moves):
    """For a game that has no oracle of its own, the page must at least agree with a terminal."""
    shown = engine_json(f"show {game}", f"--position={start}", "--moves", " ".join(moves))
    return shown["position"], shown["legal_moves"]


ORACLES = {"chess": replay_chess, "othello": othello_oracle.replay, "filler": filler_oracle.replay}


class Visitor:
    """One browser profile with one page."""

    def __init__(self, context, site, url):
        self.context, self.site, self.url = context, site, url
        self.problems = []
        self.requests = []
        context.set_default_timeout(PATIENCE_MS)
        self._listeners = {
            "request": self._on_request,
            "console": self._on_console,
            "weberror": lambda error: self.problems.append(str(error.error)),
        }
        for event, listener in self._listeners.items():
            context.on(event, listener)
        self.page = context.new_page()

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.context.remove_listener(event, listener)

    def _on_request(self, request):
        self.requests.append(request.url)
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"a request left the site: {request.url}")

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def open(self, path=""):
        """Go to a page of the site and return its first board."""
        self.page.goto(self.url + path)
        return self.board()

    def hold_python(self):
        """For a test that needs no Python: its download never ends, so no worker starts it."""
        self.page.route("**/*.asm.wasm", lambda route: None)

    def open_html(self, body):
        """Go to a page of our own that has the site's script and stylesheet."""
        self.serve_html(body)
        return self.open("own.html")

    def serve_html(self, body):
        home = (self.site / "index.html").read_text(encoding="utf-8")
        script = re.search(r"assets/main-\w+\.js", home)[0]
        stylesheet = re.search(r"assets/main-\w+\.css", home)[0]
        html = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
            <meta name="viewport" content="width=device-width">
            <link rel="stylesheet" href="{stylesheet}">
            <body style="max-width: 720px">{body}<script type="module" src="{script}"></script>"""
        self.page.route("**/own.html", lambda to: to.fulfill(body=html, content_type="text/html"))

    def open_board(self, **attributes):
        """Open a page with one board, and wait for its engine."""
        return self.open_html(board_tag(**attributes)).ready()

    def board(self, index=0):
        return Board(self.page.locator("game-board").nth(index))

    def workers(self, role=None):
        """The Python workers, without the one that Material keeps for its search box."""
        ours = [worker for worker in self.page.workers if "/assets/worker-" in worker.url]
        return [worker for worker in ours if role is None or role_of(worker) == role]

    def wait_for_workers(self, count):
        for _ in range(PATIENCE_MS // 50):
            if len(self.workers()) == count:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"expected {count} workers, found {len(self.workers())}")


class Board:
    """A <game-board>."""

    def __init__(self, element):
        self.element, self.page = element, element.page
        self.status = element.get_by_role("status")
        self.alert = element.get_by_role("alert")

    def ready(self):
        self.element.evaluate("board => board.ready")
        return self

    @property
    def state(self):
        return self.element.evaluate("board => board.state")

    @property
    def game(self):
        return self.element.locator(".board-stage").get_attribute("data-game")

    def play(self, *moves):
        for move in moves:
            self.element.evaluate("(board, move) => board.play(move)", move)

    def wait_for_plies(self, count):
        """Wait until so many moves have been played, check them, and return them."""
        self.page.wait_for_function(
            "([board, count]) => board.state.moves.length === count",
            arg=[self.element.element_handle(), count],
        )
        state = self.state
        replay = ORACLES.get(self.game) or partial(replay_in_cpython, self.game)
        position, legal_moves = replay(state["start"], state["moves"])
        assert state["position"] == position
        assert sorted(state["legalMoves"]) == sorted(legal_moves)
        return state["moves"]

    def square(self, name):
        return self.element.locator(f"rect[data-square={name}]")

    def click(self, *squares):
        for name in squares:
            self.square(name).click()

    def marked(self, mark):
        squares = self.element.locator(f"[role=gridcell].is-{mark}")
        return sorted(squares.evaluate_all("all => all.map(it => it.ariaLabel.slice(0, 2))"))

    def expect_piece(self, square, piece):
        drawn = self.element.locator(f"g[data-square={square}][data-piece={piece}]")
        expect(drawn).to_be_visible()

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def choose(self, label, option):
        self.element.get_by_label(label, exact=True).select_option(label=option)
