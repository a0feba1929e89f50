"""Games come in by paste, pick and drop, go out as text and files, and nothing is lost."""

import io
import re

import chess.pgn
from playwright.sync_api import expect

from tests.support.exchange_driver import Dialog, downloaded, drop, expect_moves, import_text

NAME = "<img src=x onerror=alert(1)>Réti"
MATE = f"""[White "{NAME}"]
[Black "Nobody"]
[Result "0-1"]

{{First.}} 1. f3 e5 {{A <b>fine</b> reply.}} 2. g4 (2. e4) Qh4# 0-1
"""
HIDE_CLIPBOARD = """() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true });
    addEventListener("copy", ({ target }) => { window.copied = target.value; }, { once: true });
}"""


def many_games(count):
    games = [f'[White "Player {n}"]\n[Black "Other"]\n\n1. d4 d5 *\n\n' for n in range(1, count)]
    return "".join(games) + '[White "Réti"]\n[Black "Last"]\n\n1. Nf3 d5 2. c4 *\n'


def test_a_chess_game_comes_in_three_ways_and_python_chess_reads_its_export(regular):
    regular.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, board = regular.page, regular.open_board(lesson=17, opponent="none")
    board.play("e2e4", "c7c5")

    bad = "1. e4 e5 2. Ke3"
    dialog = import_text(board, bad)
    expect(dialog.alert).to_contain_text("Ke3")
    drop(board, "huge.pgn", " ", times=20_000_001)
    expect(dialog.alert).to_have_text("huge.pgn could not be imported: it is larger than 20 MB")
    page.keyboard.press("Escape")
    dialog.expect_closed()
    expect(board.button("Import")).to_be_focused()
    assert board.state["moves"] == ["e2e4", "c7c5"]

    dialog = Dialog(board, "Import")
    expect(dialog.text).to_have_value(bad)
    dialog.pick_file("mate.pgn", MATE.replace("\n", "\r\n").encode("utf-16"))
    assert board.wait_for_plies(4) == ["f2f3", "e7e5", "g2g4", "d8h4"]
    expect(board.element.locator("img")).to_have_count(0)

    dialog = Dialog(board, "Export")
    dialog.element.get_by_label("Black", exact=True).fill('Ann "Quick" Lee')
    expect(dialog.text).to_have_value(re.compile("Lee"))
    name, text = downloaded(dialog.button("Download"))
    game = chess.pgn.read_game(io.StringIO(text))
    assert name.endswith(".pgn")
    assert game.errors == []
    assert game.end().board().is_checkmate()
    assert (game.headers["White"], game.headers["Result"]) == (NAME, "0-1")
    assert "Quick" in game.headers["Black"]
    assert game.comments + game.next().next().comments == ["First.", "A <b>fine</b> reply."]
    dialog.choose("FEN")
    dialog.button("Copy").click()
    expect(dialog.button("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").strip() == board.state["position"]
    dialog.button("Close").click()

    page.evaluate("navigator.clipboard.writeText('1. c4 e5')")
    page.keyboard.press("ControlOrMeta+V")
    expect_moves(board, "c2c4 e7e5")
    drop(board, "one.pgn", "1. g3 *")
    expect_moves(board, "g2g3")
    board.button("Put it back").click()
    expect_moves(board, "e2e4 c7c5")


def test_one_game_is_found_among_twenty_thousand_and_a_slow_file_can_be_cancelled(visitor):
    board = visitor.open_board(lesson=3, opponent="none")
    content = many_games(20_000).encode("latin-1")
    held = []  # The file's worker cannot start until this is let go.
    visitor.page.route("**/worker-*.js", lambda route: held.append(route), times=1)
    dialog = Dialog(board, "Import")
    with visitor.page.expect_request("**/worker-*.js"):
        dialog.pick_file("club.pgn", content)
    expect(dialog.element.get_by_role("progressbar")).to_be_visible()
    dialog.button("Cancel").click()
    expect(dialog.element.get_by_role("progressbar")).to_have_count(0)
    held[0].continue_()

    dialog.pick_file("club.pgn", content)
    games = dialog.element.get_by_role("listitem")
    expect(dialog.element).to_contain_text("1\u201320 of 20,000")
    dialog.button("Next").click()
    expect(games.first).to_contain_text("Player 21 ")
    dialog.element.get_by_label("Search").fill("last RETI")
    expect(games).to_have_count(1)
    games.get_by_role("button").click()
    expect_moves(board, "g1f3 d7d5 c2c4")

    dialog = Dialog(board, "Import")
    dialog.element.get_by_label("Search").fill("777")
    games.first.get_by_role("button").click()
    expect_moves(board, "d2d4 d7d5")


def test_othello_is_exported_in_four_forms_and_copying_needs_no_clipboard(regular):
    board = regular.open_board(game="othello", lesson=17, opponent="none")
    regular.page.evaluate(HIDE_CLIPBOARD)
    try:
        import_text(board, "F5 D6 C3").expect_closed()
        dialog = Dialog(board, "Export")
        expect(dialog.button("Download")).to_be_enabled()
        texts = []
        for form in dialog.element.get_by_role("radio").all():
            form.check()
            texts.append(dialog.text.input_value())
        assert len(set(texts)) == 4
        dialog.button("Copy").click()
        expect(dialog.button("Copied")).to_be_visible()
        assert regular.page.evaluate("copied") == texts[-1]
        dialog.button("Close").click()
        expect(Dialog(board, "Copy link").text).to_have_value(re.compile("#game=othello"))
    finally:
        regular.page.evaluate("delete navigator.clipboard")
