"""assets/engine.js and the pool on real workers. tests/node has their answers and refusals."""

import re
from functools import partial

import chess
from playwright.sync_api import expect

from tests.support.driver import ROOT, engine_json

OPENING = "f5 d6 c3 d3 c4 f4"
EXACT = {"game": "othello", "moves": OPENING.split(), "player": "deepening", "depth": 5}
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })"


def example():
    page = (ROOT / "docs/reference/engine-js.md").read_text(encoding="utf-8")
    return re.search(r"```html\n(.*?)```", page, re.DOTALL)[1]


def test_real_workers_share_a_search_outlast_a_death_and_end_on_dispose(visitor):
    visitor.open_html("")
    page = visitor.page
    page.evaluate(
        """async () => {
          const { createEngine } = await import("./assets/engine.js");
          window.engine = await createEngine({ workers: 2 });
        }"""
    )
    ask = partial(page.evaluate, "(request) => engine.findBestMove(request)")
    # No search waits for a worker that is still loading its player.
    assert any(ask({**EXACT, "depth": 8})["workerCount"] == 2 for _ in range(50))

    doomed, _ = visitor.workers()
    doomed.evaluate("() => { self.onmessage = () => self.close() }")
    score = engine_json("best othello --player deepening --depth 5 --moves", OPENING)["score"]
    with doomed.expect_event("close"):
        assert ask(EXACT)["score"] == score

    said = page.evaluate("""async () => {
      const running = engine.findBestMove({ game: "chess", depth: 60 }).catch(String);
      setTimeout(engine.dispose, 100);
      return running;
    }""")
    assert "disposed" in said
    visitor.wait_for_workers(0)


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

    figure.get_by_label("Moves so far").fill("d3 c3 b3 b2 f5 a3 a1 c1")  # Black can only pass.
    figure.get_by_role("button", name="Measure").click()
    expect(figure).to_contain_text("Only one worker had anything to do")
    expect(figure.locator("strong")).to_have_text(["One worker", "2 workers, 1 of them idle"])
    visitor.wait_for_workers(0)
