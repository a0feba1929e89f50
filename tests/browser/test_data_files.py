"""Weights are fetched by the boards that need them, and by no others."""

import zipfile

from playwright.sync_api import expect

from tests.support.driver import ROOT, board_tag

WEIGHTS = "othello-patterns.bin"


def fetched(visitor):
    return {url.rpartition("/")[2] for url in visitor.requests if "/assets/data/" in url}


def test_weights_are_served_beside_the_wheels_and_not_in_them(site):
    for wheel in site.glob("assets/bundles/*/*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            assert not [name for name in archive.namelist() if name.startswith("engine/data/")]
    [served] = site.glob(f"assets/data/*/{WEIGHTS}")
    assert served.read_bytes() == (ROOT / "engine/data" / WEIGHTS).read_bytes()


def test_a_board_fetches_only_the_weights_that_its_opponent_reads(visitor):
    def play(game, opponent):
        tag = board_tag(id=f"{game}-{opponent}", game=game, lesson=14, opponent=opponent, level=1)
        visitor.page.evaluate("tag => document.body.insertAdjacentHTML('afterbegin', tag)", tag)
        board = visitor.board().ready()
        board.play(board.state["legalMoves"][0])
        board.wait_for_plies(2)
        return fetched(visitor)

    visitor.open_html("")
    assert play("chess", "selective") == play("othello", "selective") == set()
    assert play("othello", "learned") == {WEIGHTS}


def test_weights_that_do_not_arrive_are_named_and_a_retry_gets_the_reply(visitor):
    response = {"status": 404}
    visitor.context.route(f"**/{WEIGHTS}", lambda route: route.fulfill(**response))
    board = visitor.open_board(game="othello", lesson=14, opponent="learned", level=1)
    board.play("f5")
    expect(board.alert).to_contain_text(f"{WEIGHTS} could not be downloaded (HTTP 404)")
    response = {"body": "<html>"}
    board.button("Retry").click()
    expect(board.alert).to_contain_text(f"{WEIGHTS} is corrupt")
    visitor.problems = [problem for problem in visitor.problems if "404" not in problem]

    visitor.context.unroute(f"**/{WEIGHTS}")
    board.button("Retry").click()
    board.wait_for_plies(2)
