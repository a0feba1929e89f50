"""What a board says of the computer's searches, and the limits that it puts on them."""

import json
import re

import chess
from playwright.sync_api import expect

from tests.support.driver import engine_json


def rows(board):
    found = board.element.locator(".board-telemetry tbody tr")
    return [row.get_by_role("cell").all_text_contents() for row in found.all()]


def reply(board):
    plies = len(board.state["moves"])
    board.play(board.state["legalMoves"][0])
    return board.wait_for_plies(plies + 2)


def test_the_table_follows_the_game_through_a_reload_an_undo_and_a_new_game(visitor):
    board = visitor.open_board(game="othello", lesson=7, level=3, telemetry="")
    reply(board)
    moves = reply(board)
    best = engine_json("best othello --player classic --depth 3 --moves", " ".join(moves[:3]))
    table = rows(board)
    assert [row[:2] for row in table] == [["White", moves[1]], ["White", moves[3]]]
    score = f"{best['score']:+}".replace("-", "\N{MINUS SIGN}")
    assert table[1][2:5] == [score, "3", f"{best['nodes']:,}"]
    assert table[1][7] == "1"
    expect(board.element.locator(".telemetry-chart span")).to_have_count(2)

    visitor.page.reload()
    assert rows(board.ready()) == table
    board.button("Undo").click()
    board.wait_for_plies(2)
    assert rows(board) == table[:1]
    board.button("New game").click()
    board.wait_for_plies(0)
    visitor.page.reload()
    assert rows(board.ready()) == []


def test_a_damaged_row_in_a_save_costs_only_that_row(visitor):
    board = visitor.open_board(game="othello", lesson=7, level=1, telemetry="")
    reply(board)
    moves, table = reply(board), rows(board)
    [(key, text)] = visitor.page.evaluate("Object.entries(localStorage)")
    saved = json.loads(text)
    saved["costs"]["1"]["nodes"] = "many"
    visitor.page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(saved)])
    visitor.page.reload()
    assert board.ready().state["moves"] == moves
    assert rows(board) == table[1:]


def test_the_table_fits_a_phone(new_visitor):
    visitor = new_visitor(viewport={"width": 375, "height": 667})
    board = visitor.open_board(lesson=5, level=4, telemetry="")
    reply(board)
    parts = board.element.locator(".telemetry-frame, .telemetry-frame :is(th, td)")
    assert parts.evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)") == [0] * 17


def test_an_opponent_that_takes_no_depth_has_its_level_disabled(regular):
    board = regular.open_board(lesson=5, opponent="first")
    level = board.element.get_by_label("Level", exact=True)
    expect(level).to_be_disabled()
    board.choose("Opponent", "Minimax")
    expect(level).to_be_enabled()


def test_the_evaluation_attribute_reaches_the_player(regular):
    board = regular.open_board(game="othello", lesson=7, evaluation="nope", side="white")
    expect(board.alert).to_contain_text("no othello evaluation called")


def test_a_deepening_player_shows_its_best_line_while_it_thinks(regular):
    attributes = {"opponent": "deepening", "side": "black", "time-ms": 60_000}
    board = regular.open_board(lesson=9, **attributes)
    line = board.element.locator(".board-line")
    expect(line).to_have_text(re.compile(r"Best so far:( \S+){3,}"))
    oracle = chess.Board()
    for move in line.text_content().split(": ")[1].split():
        oracle.push_san(move)
    expect(board.element.locator(".board-detail")).to_contain_text("depth")
    expect(board.status).to_contain_text("thinking")


def test_the_reader_chooses_a_level_or_a_time_and_the_choice_is_kept(visitor):
    attributes = {"opponent": "deepening", "level": 2, "time-ms": 300, "telemetry": ""}
    board = visitor.open_board(lesson=9, **attributes)
    menu = board.element.get_by_label("Level or time")
    expect(menu).to_have_value("0.3 s")
    reply(board)
    board.choose("Level or time", "Level 2")
    expect(menu).to_have_value("level 2")
    reply(board)
    timed, fixed = (int(row[3]) for row in rows(board))
    assert timed > fixed == 2
    visitor.page.reload()
    board.ready()
    expect(menu).to_have_value("level 2")


def test_a_player_with_no_clock_gets_the_level_and_no_times(regular):
    board = regular.open_board(lesson=5, level=2, telemetry="", **{"time-ms": 300})
    menu = board.element.get_by_label("Level or time")
    expect(menu).to_have_value("level 2")
    expect(menu.get_by_role("option", name="0.3 s")).to_be_disabled()
    reply(board)
    assert rows(board)[0][3] == "2"
