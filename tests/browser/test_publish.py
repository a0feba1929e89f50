"""`course publish`: a site of its own, on which the reader's player answers."""

import pytest
from playwright.sync_api import expect

from bench.static import serve_folder
from tests.support.driver import Visitor
from tests.support.shipping import SPEC, refusal, succeeds, workspace_with_a_player

pytestmark = pytest.mark.slow
NAME = "Zoë's <b>$bot</b>"


def test_friends_play_the_readers_compiled_player_under_a_prefix(browser, tmp_path):
    work, out = workspace_with_a_player(tmp_path / "work"), tmp_path / "site"
    publish = ["publish", "--out", out]
    assert "nobody" in refusal(work, *publish, "--player", "nobody")
    assert "booked" in refusal(work, *publish, "--player", "booked", "--game", "othello")
    assert "'go'" in refusal(work, *publish, "--game", "go")
    assert not out.exists()
    assert "has files in it" in refusal(work, "publish", "--out", "lessons")

    succeeds(work, *publish)
    (out / "CNAME").write_text("mine")
    succeeds(work, *publish, "--player", SPEC, "--name", NAME)
    assert (out / "CNAME").read_text() == "mine"
    assert (out / ".nojekyll").is_file()
    licences = (out / "licences.txt").read_text(encoding="utf-8")
    assert all(part in licences for part in ("Pyodide", "cm-chessboard", "CC-BY-SA", "Cython"))

    with serve_folder(out, "/anna/my-bot/") as url, browser.new_context() as context:
        visitor = Visitor(context, out, url)
        board = visitor.open().ready()
        board.play("e2e4")
        assert board.wait_for_plies(2) == ["e2e4", "h7h5"]
        expect(visitor.page.locator("h1")).to_have_text(NAME)
        expect(visitor.page.locator("game-board")).to_contain_text(NAME)
        keys = visitor.page.evaluate("Object.keys(localStorage)")
        assert keys
        assert not any(key.startswith("ply-by-ply:") for key in keys)
        assert visitor.problems == []
