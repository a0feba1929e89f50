"""What a board says of the computer's searches, and the limits that it puts on them."""

import re

import chess
from playwright.sync_api import expect

from tests.support.driver import engine_json

# Plays a move, and returns what the board said at the last moment before the reply.
SAID_WHILE_THINKING = """async (board) => {
    const text = (selector) => board.querySelector(selector).textContent;
    let said;
    new MutationObserver(() => {
        if (text("[role=status]").includes("thinking")) {
            said = [".board-line", ".board-detail"].map(text);
        }
    }).observe(board, { subtree: true, childList: true, characterData: true });
    await board.play("e2e4");
    await new Promise((resolve) => board.addEventListener("change", resolve));
    return said;
}"""


def rows(board):
    found = board.element.locator(".board-telemetry tbody tr")
    return [row.get_by_role("cell").all_text_contents() for row in found.all()]


def reply(board):
    plies = len(board.state["moves"])
    board.play(board.state["legalMoves"][0])
    return board.wait_for_plies(plies + 2)


def test_the_table_follows_the_game_through_an_undo_and_a_new_game(regular):
    board = regular.open_board(game="othello", lesson=17, opponent="classic", level=3, telemetry="")
    reply(board)
    moves = reply(board)
    best = engine_json("best othello --player classic --depth 3 --moves", " ".join(moves[:3]))
    table = rows(board)
    assert [row[:2] for row in table] == [["White", moves[1]], ["White", moves[3]]]
    score = f"{best['score']:+}".replace("-", "\N{MINUS SIGN}")
    assert table[1][2:5] == [score, "3", f"{best['nodes']:,}"]
    assert table[1][7] == "1"
    expect(board.element.locator(".telemetry-chart span")).to_have_count(2)

    board.button("Undo").click()
    board.wait_for_plies(2)
    assert rows(board) == table[:1]
    board.button("New game").click()
    board.wait_for_plies(0)
    assert rows(board) == []


def test_the_table_fits_a_phone(regular):
    regular.page.set_viewport_size({"width": 375, "height": 667})
    board = regular.open_board(lesson=5, level=4, telemetry="")
    reply(board)
    parts = board.element.locator(".telemetry-frame, .telemetry-frame :is(th, td)")
    assert parts.evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)") == [0] * 17


def test_an_opponent_that_takes_no_depth_has_its_level_disabled(regular):
    board = regular.open_board(lesson=5, opponent="first")
    level = board.element.get_by_label("Level", exact=True)
    expect(level).to_be_disabled()
    board.choose("Opponent", "Minimax")
    expect(level).to_be_enabled()


def test_a_deepening_player_shows_its_best_line_while_it_thinks(regular):
    board = regular.open_board(lesson=17, opponent="deepening", level=3)
    line, detail = board.element.evaluate(SAID_WHILE_THINKING)
    assert re.fullmatch(r"Best so far:( \S+){3}", line)
    oracle = chess.Board()
    for move in ["e4", *line.split(": ")[1].split()]:
        oracle.push_san(move)
    assert "depth 3" in detail


def test_the_reader_chooses_a_level_in_place_of_a_time(regular):
    attributes = {"opponent": "deepening", "level": 2, "time-ms": 300, "telemetry": ""}
    board = regular.open_board(lesson=17, **attributes)
    menu = board.element.get_by_label("Level or time")
    expect(menu).to_have_value("0.3 s")
    board.choose("Level or time", "Level 2")
    expect(menu).to_have_value("level 2")
    reply(board)
    assert rows(board)[0][3] == "2"


def test_a_player_with_no_clock_is_offered_no_times(regular):
    board = regular.open_board(lesson=5, level=2, **{"time-ms": 300})
    menu = board.element.get_by_label("Level or time")
    expect(menu).to_have_value("level 2")
    expect(menu.get_by_role("option", name="0.3 s")).to_be_disabled()
