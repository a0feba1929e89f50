"""The race of lesson 15: three runners that must agree, and that leave no worker behind."""

from random import Random

import pytest
from playwright.sync_api import expect

from engine.othello.classic import Classic
from engine.othello.game import Othello
from engine.search.minimax import Minimax
from tests.support.figure_driver import open_figure, press

PATIENCE = 90_000
SEARCH = """async ([url, heats]) => {
  const worker = new Worker(url, { type: "module" });
  const laps = [];
  for (const [position, depth] of heats) {
    worker.postMessage({ position, depth, atLeastMs: 0 });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    laps.push([data.move, data.score, data.nodes]);
  }
  worker.terminate();
  return laps;
}"""


def engine_answer(position, depth):
    game, search = Othello(position), Minimax(Classic())
    move, score = search.best(game, game.legal_moves(), depth)
    return [game.move_text(move), score, search.nodes]


def start_race(visitor, levels):
    position = f'position="{Othello().position()}"'
    race = open_figure(
        visitor, f'<speed-race lesson="15" levels="{levels}" {position}></speed-race>'
    )
    press(race, "Race")
    return race


def wait_for_no_workers(page):
    for _ in range(300):
        if not page.workers:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"workers are still running: {page.workers}")


def test_three_runners_finish_with_the_engines_move_and_nodes(visitor):
    race = start_race(visitor, 3)
    expect(race.get_by_role("status")).to_contain_text("Interpreted", timeout=PATIENCE)
    expect(race.get_by_role("status")).to_contain_text("Finished", timeout=PATIENCE)
    move, _, nodes = engine_answer(Othello().position(), 3)
    cells = race.locator("tbody tr").last.locator("td").all_inner_texts()
    assert cells[:2] == [move, str(nodes)]
    assert all("\N{MULTIPLICATION SIGN}" in cell for cell in cells[3:5])
    expect(race.locator("canvas")).to_be_visible()
    wait_for_no_workers(visitor.page)


def test_the_javascript_agrees_with_the_engine_through_whole_games(visitor, site, site_url):
    heats = []
    for seed in range(12):
        game, rng = Othello(), Random(seed)
        while not game.is_over():
            heats.append((game.position(), 4 if game.ply > 54 else 2))
            game.play(rng.choice(game.legal_moves()))
    answers = [engine_answer(*heat) for heat in heats]
    assert any(move == "pass" for move, _, _ in answers)
    visitor.open_html("")
    script = next(site.glob("assets/race-worker-*.js")).relative_to(site).as_posix()
    assert visitor.page.evaluate(SEARCH, [site_url + script, heats]) == answers


def test_a_runner_that_disagrees_voids_the_race(visitor):
    wrong = 'onmessage = () => postMessage({ move: "d3", score: 0, nodes: 99, ms: 1 });'
    visitor.context.route(
        "**/race-worker-*.js", lambda to: to.fulfill(body=wrong, content_type="text/javascript")
    )
    race = start_race(visitor, 1)
    expect(race.get_by_role("alert")).to_contain_text("disagree at level 1", timeout=PATIENCE)
    wait_for_no_workers(visitor.page)


@pytest.mark.parametrize("how", ["stop", "remove"])
def test_a_long_race_ends_when_it_is_stopped_or_leaves_the_page(visitor, how):
    race = start_race(visitor, 30)
    expect(race.locator("tbody tr").first).to_contain_text("d3", timeout=PATIENCE)
    assert visitor.page.workers
    if how == "stop":
        press(race, "Stop")
        expect(race.get_by_role("status")).to_have_text("Stopped.")
        expect(race.locator("tbody tr").first).to_contain_text("d3")
    else:
        race.evaluate("(race) => race.remove()")
    wait_for_no_workers(visitor.page)
