"""Lesson 21's figures, and who fetches the chess network's weights."""

import chess
from playwright.sync_api import expect

from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.chess.worth import piece_worths
from engine.neural import pawn_race
from engine.neural.weights import FILE
from tests.support.driver import board_tag
from tests.support.figure_driver import open_figure, press
from tests.support.play_driver import open_full


def has_weights(visitor):
    return any(url.endswith(FILE) for url in visitor.requests)


def test_the_figures_agree_with_the_engine_and_only_one_fetches_the_weights(visitor):
    board = board_tag(id="followed", game="chess", lesson=21, opponent="refined", level=1)
    tiny = open_figure(visitor, board + '<tiny-network lesson="21"></tiny-network>')
    tiny.scroll_into_view_if_needed()
    press(tiny, "Learn")
    press(tiny, "Stop")
    press(tiny, "Learn")
    expect(tiny.get_by_role("button")).to_have_text("Stop")
    expect(tiny.get_by_role("button")).to_have_text("Learn")
    tiny.get_by_label("Pawn", exact=False).first.select_option("h6")
    guesses = pawn_race.sum_guesses()
    races = [(chess.H6, king) for king in range(64) if king != chess.H6]
    wrong = [race[1] for race in races if guesses[race] * pawn_race.result(race) < 0]
    by_sum, by_network = tiny.get_by_role("img").all()
    listed = ", ".join(map(chess.square_name, wrong))
    expect(by_sum).to_have_accessible_name(
        f"Weighted sum, with the pawn on h6: wrong for a king on {listed}"
    )
    expect(by_network.locator("[data-caught]")).to_have_count(15)
    expect(by_network.locator(".net-wrong")).to_have_count(0)
    expect(tiny).to_contain_text("Wrong in 0 of 504")

    board = visitor.board().ready()
    board.play("e2e4")
    board.wait_for_plies(2)
    assert not has_weights(visitor)

    tag = '<piece-worth for="followed"></piece-worth>'
    visitor.page.evaluate("tag => document.body.insertAdjacentHTML('afterbegin', tag)", tag)
    worth = visitor.page.locator("piece-worth")
    worth.scroll_into_view_if_needed()
    expect(worth.get_by_label("white knight on g1")).to_be_visible()
    assert has_weights(visitor)
    board.play("g1f3")
    board.wait_for_plies(4)
    position = board.state["position"]
    expect(worth.get_by_label(f"The position {position}")).to_be_visible()
    labels = worth.locator(".worth-labels span").evaluate_all("all => all.map(it => it.ariaLabel)")
    shown = dict(label.replace("\N{MINUS SIGN}", "-").split(": ") for label in labels)
    for square, value in piece_worths(Neural(), Chess(position).board).items():
        piece = chess.Board(position).piece_at(square)
        name = f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}"
        assert abs(100 * float(shown.pop(f"{name} on {chess.square_name(square)}")) - value) < 5.1
    assert shown == {}


def test_a_full_board_fetches_the_weights_when_it_analyses(visitor):
    board = open_full(visitor, lesson=21, opponent="none")
    board.play("e2e4", "d7d5")
    assert not has_weights(visitor)
    board.button("Analysis").click()
    legal = chess.Board(board.state["position"]).legal_moves
    expect(board.element.locator(".score-moves button")).to_have_count(legal.count())
    assert has_weights(visitor)
