"""The figures about searching well: cuts, square weights and players compared."""

import re

import chess
import pytest
from playwright.sync_api import expect

from engine.catalog import new_evaluation, new_game
from engine.search.alphabeta import AlphaBeta
from tests.support.driver import engine_json
from tests.support.figure_driver import open_figure, press, values

HANGING = "4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1"


def cut_tree(visitor, position, depth):
    attributes = f'lesson="8" search="alphabeta" position="{position}" depth="{depth}"'
    return open_figure(visitor, f"<search-tree {attributes}></search-tree>")


def comparison(visitor, players, lesson=5):
    attributes = f'lesson="{lesson}" position="{HANGING}" players="{players}" labels="One|Two"'
    return open_figure(visitor, f"<compare-players {attributes}></compare-players>")


def weights(figure):
    cells = figure.locator("tbody td")
    expect(cells).to_have_count(64)
    return [int(text.replace("\N{MINUS SIGN}", "-")) for text in cells.all_text_contents()]


def test_the_tree_marks_cuts_and_bounds_and_says_why(regular):
    tree = cut_tree(regular, "[[3,12,8],[2,4,6],[14,5,2]]", 2)
    press(tree, "To the end")
    assert values(tree).replace("+", "") == "3 3 3 12 8 ≤2 2 cut cut 2 14 5 2"
    expect(tree).to_contain_text("11 visited, 2 skipped")
    tree.locator(".tree-node[data-state=cut]").first.click()
    expect(tree).to_contain_text("at most +2. Max is already sure of +3 with move a,")
    press(tree, "Back", 2)
    expect(tree.locator(".tree-window").last).to_have_text(re.compile(r"\+?3, β \+∞"))
    expect(tree).to_contain_text("6 visited, 0 skipped")
    press(tree, "Forward", 3)
    expect(tree).to_contain_text(re.compile(r"at most \+?2: only a bound"))
    press(tree, "Mover's view")
    expect(tree).to_contain_text("at least \N{MINUS SIGN}2 for Min")


def test_a_cut_further_down_makes_a_bound_of_a_node_that_skipped_nothing(regular):
    tree = cut_tree(regular, "[5,[[[1,9],[2,0]]]]", 4)
    press(tree, "To the end")
    assert values(tree).replace("+", "") == "5 5 ≤2 ≤2 ≤1 1 cut ≤2 2 cut"


def test_lesson_08s_position_opens_by_keyboard_with_the_engines_own_count(regular):
    position = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"
    attributes = f'lesson="8" game="chess" search="alphabeta" position="{position}" depth="3"'
    tree = open_figure(regular, f"<search-tree {attributes}></search-tree>")
    game, search = new_game("chess", position), AlphaBeta(new_evaluation("chess"))
    search.best(game, game.legal_moves(), 3)
    expect(tree).to_contain_text(f"{search.nodes:,} visited")
    last = tree.locator(".tree-outline > ul > li").last
    move = last.get_by_role("button").first
    expect(move).to_contain_text("≤")
    move.press("Enter")
    expect(last.locator(".tree-cut")).to_contain_text("moves cut")
    expect(move).to_be_focused()
    own, *replies = (int(it.split()[0]) for it in last.locator(".tree-nodes").all_text_contents())
    assert own == 1 + sum(replies)
    move.press("Space")
    expect(last.get_by_role("button")).to_have_count(1)

    tree.get_by_label("Depth").fill("12")
    press(tree, "Search")
    press(tree, "Stop")
    expect(tree.get_by_role("alert")).to_contain_text("Stopped")
    tree.get_by_label("Depth").fill("1")
    press(tree, "Search")
    expect(tree.locator(".tree-node")).to_have_count(1 + len(game.legal_moves()))


def test_othellos_weights_have_a1_at_the_top_left(regular):
    tag = '<square-weights game="othello" lesson="7" evaluation="classic"></square-weights>'
    figure = open_figure(regular, tag)
    assert weights(figure)[:10] == [500, -30, 0, 0, 0, 0, -30, 500, -30, -100]
    expect(figure.get_by_role("rowheader")).to_have_text(list("12345678"))


def test_chess_weights_offer_every_table_with_white_at_the_bottom(regular):
    tag = '<square-weights game="chess" lesson="10" evaluation="tapered"></square-weights>'
    figure = open_figure(regular, tag)
    tables = new_evaluation("chess", "tapered").weight_tables()
    expect(figure.get_by_role("option")).to_have_text(list(tables))
    figure.get_by_label("Table").select_option("King, middlegame")
    assert weights(figure) == [tables["King, middlegame"][at ^ 56] for at in range(64)]


def test_compared_players_find_what_they_do_on_the_command_line(regular):
    figure = comparison(regular, "minimax:depth=1 minimax:depth=2")
    press(figure, "Compare")
    expect(figure).to_contain_text("2 of 2 searches done")
    for depth, row in enumerate(figure.locator(".compare-cost").all(), start=1):
        best = engine_json(f"best chess --player minimax --depth {depth} --position", HANGING)
        move, _, *cost, _ = row.get_by_role("cell").all_text_contents()
        assert chess.Board(HANGING).parse_san(move).uci() == best["move"]
        assert cost == [str(depth), f"{best['nodes']:,}"]

    field = figure.get_by_label("Position", exact=True)
    field.fill("nonsense")
    field.press("Enter")
    expect(figure.get_by_role("alert")).to_contain_text("FEN")
    expect(figure).to_contain_text("Expects Qxd5")
    field.fill(chess.STARTING_FEN)
    field.blur()
    expect(figure.get_by_role("img", name=chess.STARTING_FEN)).to_be_visible()
    expect(figure).not_to_contain_text("Expects")


def test_a_comparison_can_be_stopped_and_keeps_what_it_had(visitor):
    figure = comparison(visitor, "minimax:depth=1 minimax:depth=20")
    press(figure, "Compare")
    expect(figure.locator("tbody").last).to_contain_text("Searching")
    press(figure, "Stop")
    expect(figure.locator("tbody").last).to_contain_text("Stopped")
    expect(figure.locator("tbody").first).to_contain_text("Expects Qxd5")
    visitor.wait_for_workers(1)


@pytest.mark.parametrize(
    ("players", "cause"), [("minimax:deep=2", "cannot read"), ("nobody", "no chess player")]
)
def test_a_badly_written_player_is_named(regular, players, cause):
    figure = comparison(regular, players)
    press(figure, "Compare")
    expect(figure.get_by_role("alert")).to_contain_text(cause)
    expect(figure.get_by_role("button", name="Compare")).to_be_enabled()


def test_a_position_that_is_typed_while_the_engine_loads_is_kept(visitor):
    visitor.serve_html('<compare-players lesson="5" players="greedy"></compare-players>')
    figure, held, is_typed = visitor.page.locator("compare-players"), [], False
    visitor.page.route("**/*.asm.wasm", lambda to: to.continue_() if is_typed else held.append(to))
    visitor.open("own.html")
    figure.get_by_role("textbox").fill(HANGING)
    is_typed = True
    for route in held:
        route.continue_()
    expect(figure).to_contain_text("White to move")
    assert figure.get_by_role("textbox").input_value() == HANGING
