"""<rung-gauntlet>: it rates the code in lesson 18's editor, and replays the games that it lost."""

import json

import pytest
from playwright.sync_api import expect

from coursekit.model.source import Source
from tests.own_engine.designs import COURSE, JUDGE, LESSON, PLAYER
from tests.support.axe import Axe

pytestmark = pytest.mark.slow
FAULTY = "if game.ply > 5:\n    return 1 / 0\nreturn Choice(game.legal_moves()[0])"


def test_the_editors_engine_is_rated_and_its_losses_can_be_replayed(visitor):
    page, starter = visitor.page, COURSE.starter(LESSON.number)
    texts = {
        PLAYER: Source(PLAYER, starter[PLAYER]).with_body("Mine.choose", FAULTY),
        JUDGE: COURSE.checkpoint(LESSON.number)[JUDGE],
    }
    for path, text in texts.items():
        record = json.dumps(
            {"version": 1, "text": text.decode(), "starter": starter[path].decode()}
        )
        key = f"ply-by-ply:code:{LESSON.slug}:{path}"
        page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(record)})")
    page.goto(f"{visitor.url}lessons/{LESSON.slug}/")
    page.locator("lesson-editor").scroll_into_view_if_needed()
    figure = page.locator("rung-gauntlet")
    figure.scroll_into_view_if_needed()
    expect(figure.locator("[name=Engine]")).to_have_value("your")
    figure.locator("[name=Games]").select_option("10")
    figure.get_by_role("button", name="Start").click()
    expect(figure).to_contain_text("Finished: 10 games", timeout=120_000)
    expect(figure).to_contain_text("Rating: at most")
    rungs = figure.locator(".gauntlet-rungs li")
    expect(rungs.first).to_contain_text("scored 0 of")
    expect(rungs.last).to_contain_text("Your mine, 5,000 nodes")

    figure.get_by_role("button", name="Replay 1", exact=True).click()
    page.wait_for_function("document.querySelector('rung-gauntlet game-board')?.state.start")
    expect(figure.locator("game-board")).to_contain_text("ZeroDivisionError")
    assert Axe(everywhere=False).faults(page) == []

    figure.get_by_role("button", name=f"{PLAYER}, line").first.click()
    expect(page.locator("lesson-editor .cm-activeLine")).to_contain_text("1 / 0")


def test_a_start_that_comes_before_the_ladder_is_not_lost(visitor):
    page, held = visitor.page, []
    page.route("**/data/ladder.json*", lambda route: held.append(route))
    visitor.hold_python()
    with page.expect_request("**/data/ladder.json*"):
        visitor.open_html('<rung-gauntlet lesson="18"></rung-gauntlet>')
    figure = page.locator("rung-gauntlet")
    button, status = figure.get_by_role("button"), figure.locator(".my-status")
    button.click()
    expect(status).to_have_text("Waiting for the ladder to download…")
    button.click()
    expect(status).to_contain_text("Finds your bot's place")
    button.click()
    held.pop().fulfill(json={})
    expect(figure.get_by_role("alert")).to_contain_text("The ladder could not be read")
    expect(button).to_have_text("Start")

    page.unroute("**/data/ladder.json*")
    button.click()
    expect(status).to_have_text("Starting the match…")
    expect(figure.get_by_role("alert")).to_have_count(0)
