"""assets/engine.js, as another page would use it, and the boards and figure that share its pool."""

import re

import chess
import pytest
from playwright.sync_api import expect

from tests.support import othello_oracle
from tests.support.driver import ROOT, engine_json

MATED = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
OPENING = "f5 d6 c3 d3 c4 f4"
EXACT = {"game": "othello", "moves": OPENING.split(), "player": "deepening", "depth": 5}
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })"
# Runs `fault` in place of the worker's next call of `method`.
SABOTAGE = """([method, fault]) => {
  const usual = self.onmessage;
  self.onmessage = (event) => event.data.method === method ? eval(fault) : usual(event);
}"""


def example():
    page = (ROOT / "docs/reference/engine-js.md").read_text(encoding="utf-8")
    return re.search(r"```html\n(.*?)```", page, re.DOTALL)[1]


def start(visitor, **options):
    """Create an engine, and return a function that asks it and gives an error as its text."""
    visitor.open_html("")
    visitor.page.evaluate(
        """async (options) => {
          window.library = await import("./assets/engine.js");
          window.engine = await library.createEngine(options);
          window.ask = (request) => engine.findBestMove(request).catch(String);
        }""",
        options,
    )
    return lambda **request: visitor.page.evaluate("(request) => ask(request)", request)


def exact_score():
    return engine_json("best othello --player deepening --depth 5 --moves", OPENING)["score"]


def grid(**discs):
    board = [[0] * 8 for _ in range(8)]
    for square, disc in discs.items():
        board[int(square[1]) - 1]["abcdefgh".index(square[0])] = disc
    return board


def test_two_workers_answer_for_every_game_and_refuse_bad_questions(visitor):
    ask = start(visitor, workers=2)
    assert len(visitor.workers()) == 2
    for game in ("chess", "othello", "filler"):
        best = ask(game=game, timeMs=200)
        assert best["move"] in engine_json(f"show {game}")["legal_moves"]
        assert best.keys() == {"move", "score", "depth", "nodes", "timeMs", "nps", "workerCount"}
    best = ask(**{**EXACT, "depth": 8})
    assert (best["depth"], best["workerCount"]) == (8, 2)
    overlapping = visitor.page.evaluate("(it) => Promise.all([ask(it), ask(it)])", EXACT)
    assert [each["score"] for each in overlapping] == [exact_score()] * 2
    mate = ask(game="chess", moves=["f3", "e5", "g4"], timeMs=20_000)
    assert (mate["move"], mate["score"]) == ("d8h4", 99_999)
    assert ask(game="chess", position=MATED) is None
    assert ask(game="chess", player="random")["workerCount"] == 1

    board = grid(d4=1, e5=1, e4=-1, d5=-1)
    best = ask(board=board, isBlackTurn=True, legalMoves=[[2, 3]], depth=2)
    assert (best["move"], best["r"], best["c"]) == ("d3", 2, 3)
    assert ask(board=board, isBlackTurn=False, depth=2)["move"] in {"e3", "f4", "c5", "d6"}
    assert ask(board=board, isBlackTurn=True, legalMoves=[]) is None
    assert ask(board=grid(a1=1, b1=-1), isBlackTurn=True) is None

    for request, cause in [
        ({}, "game must be"),
        ({"game": "go"}, "no game called"),
        ({"game": "chess", "moves": ["e2e5"]}, "e2e5"),
        ({"game": "chess", "player": "nobody"}, "nobody"),
        ({"game": "chess", "depth": 1.5}, "depth must be a whole number"),
        ({"game": "chess", "depth": 999}, "depth must be from 1"),
        ({"game": "chess", "timeMs": -1}, "timeMs must be"),
        ({"game": "chess", "time": 5}, 'not "time"'),
        ({"board": board[1:], "isBlackTurn": True}, "8 rows of 8"),
        ({"board": board, "isBlackTurn": True, "legalMoves": [[0, 0]]}, "a1"),
    ]:
        assert cause in ask(**request)
    for options in ({"lesson": 99}, {"workers": 0}):
        refusal = visitor.page.evaluate("(it) => library.createEngine(it).catch(String)", options)
        assert f"{next(iter(options))} must be a whole number" in refusal


def test_an_endgame_split_between_workers_is_solved_as_by_one(visitor):
    moves = []
    position, legal = othello_oracle.replay(engine_json("show othello")["position"], [])
    start_position = position
    while position.count("-") > 9 or len(legal) < 2:
        moves.append(sorted(legal)[len(moves) % len(legal)])
        position, legal = othello_oracle.replay(start_position, moves)
    truth = engine_json("best othello --player deepening --depth 20 --position", position)
    best = start(visitor, workers=2)(game="othello", position=position, timeMs=30_000)
    assert round(best["score"] / 100_000) == round(truth["score"] / 100_000)


def test_workers_start_when_needed_are_replaced_and_end_on_abort_or_dispose(visitor):
    visitor.page.add_init_script(CORES)
    ask, page, score = start(visitor), visitor.page, exact_score()
    assert len(visitor.workers()) == 1
    assert ask(**EXACT)["score"] == score
    visitor.wait_for_workers(2)

    for fault in ("self.close()", "postMessage({ type: 'answer', id: event.data.id, json: '{}' })"):
        while ask(**EXACT)["workerCount"] < 2:
            pass
        doomed = visitor.workers()
        for worker in doomed:
            worker.evaluate(SABOTAGE, ["pool.judge", fault])
        assert ask(**EXACT)["score"] == score
        assert set(doomed) - set(visitor.workers())

    while ask(**EXACT)["workerCount"] < 2:
        pass
    said = page.evaluate("""() => {
      const control = new AbortController();
      const { postMessage } = Worker.prototype;
      const searching = new Set();
      Worker.prototype.postMessage = function (message) {
        postMessage.call(this, message);
        if (message.method !== "pool.judge") return;
        searching.add(this);
        this.addEventListener("message", () => searching.delete(this), { once: true });
        if (searching.size === 2) queueMicrotask(() => control.abort());
      };
      const request = { game: "chess", depth: 60, signal: control.signal };
      return ask(request).finally(() => (Worker.prototype.postMessage = postMessage));
    }""")
    assert "AbortError" in said
    visitor.wait_for_workers(0)
    assert ask(**EXACT)["score"] == score

    said = page.evaluate("""() => {
      const running = ask({ game: "chess", depth: 60 });
      engine.dispose();
      return Promise.all([running, ask({ game: "chess" })]);
    }""")
    assert all("disposed" in each for each in said)
    visitor.wait_for_workers(0)


def test_workers_that_keep_sending_nonsense_are_named(visitor):
    ask = start(visitor, workers=1, lesson=5)
    assert ask(game="chess", depth=1)["depth"] == 1
    visitor.page.evaluate("""() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.type === "call") this.onmessage({ data: "nonsense" });
        else postMessage.call(this, message);
      };
    }""")
    assert "malformed reply" in ask(game="chess", depth=1)


def test_the_documented_example_names_a_bad_wasm_file_and_then_finds_a_move(visitor):
    page, status = visitor.page, visitor.page.get_by_role("status")
    page.route("**/example.html", lambda to: to.fulfill(body=example(), content_type="text/html"))
    replies = [{"status": 404}, {"body": "<html>"}]
    page.route("**/*.wasm", lambda to: to.fulfill(**replies.pop(0)) if replies else to.fallback())
    page.goto(visitor.url + "example.html")
    for cause in ("pyodide.asm.wasm could not be downloaded", "pyodide.asm.wasm is corrupt"):
        expect(status).to_contain_text(cause)
        page.get_by_role("button", name="Retry").click()
    expect(status).to_contain_text("Best move")
    board = chess.Board()
    board.push_uci("e2e4")
    assert board.parse_uci(re.search(r": (\w+),", status.inner_text())[1])
    visitor.problems = [problem for problem in visitor.problems if "404" not in problem]


def test_the_documented_example_opened_as_a_file_says_to_serve_it(browser, tmp_path):
    (tmp_path / "example.html").write_text(example(), encoding="utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "example.html").as_uri())
        expect(page.get_by_role("status")).to_contain_text("file://")


def test_a_board_with_a_pool_counts_its_workers(visitor):
    visitor.page.add_init_script(CORES)
    board = visitor.open_board(lesson=16, game="chess", telemetry="", **{"time-ms": 1000})
    cells = board.element.locator(".cost-table tbody td:last-child")
    for turn in range(1, 20):  # The second worker joins as soon as it has started.
        board.play(board.state["legalMoves"][0])
        board.wait_for_plies(2 * turn)
        expect(cells).to_have_count(turn)
        if cells.last.inner_text() == "2":
            return
    pytest.fail("no reply came from two workers")


def test_the_figure_shows_each_share_and_the_speed_up(visitor):
    visitor.page.add_init_script(CORES)
    visitor.open_html(f'<worker-shares lesson="16" moves="{OPENING}" depth="10"></worker-shares>')
    figure = visitor.page.locator("worker-shares")
    figure.get_by_role("button", name="Measure").click()
    expect(figure).to_contain_text(re.compile(r"Speed-up: \d+\.\d\d times"))
    shares = figure.locator(".shares-result").last.locator(".shares-held").all_inner_texts()
    assert len(shares) == 2
    legal = engine_json("show othello --moves", OPENING)["legal_moves"]
    assert set(re.findall(r"\b[a-h][1-8]\b", " ".join(shares))) == set(legal)
    visitor.wait_for_workers(0)
