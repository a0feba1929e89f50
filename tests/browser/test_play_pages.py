"""The full board of the Play pages: its players and its analysis."""

import re

import chess
import pytest
from playwright.sync_api import expect

from engine.catalog import evaluation_types, player_types
from tests.support.driver import engine_json
from tests.support.play_driver import expect_moves, listed, names, open_full, press

SCHOLAR = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
TWO_MISTAKES = ["e2e4", "f7f6", "f1a6", "g7g5", "g2g4"]  # White offers a bishop, then misses mate.


def field(board, label):
    return board.element.get_by_label(label, exact=True)


def test_every_player_and_evaluation_is_offered_with_its_lesson(regular):
    for game, side in [("chess", "Black"), ("filler", "Player 2"), ("othello", "White")]:
        board = regular.open_board(game=game, full="")
        press(board, "Players")
        players = field(board, side).locator("option")
        expect(players).to_have_count(1 + len(player_types(game)))
        evaluations = field(board, f"{side}'s evaluation").locator("option")
        expect(evaluations).to_have_count(len(evaluation_types(game)))
        if game == "filler":  # The planner of the lessons looks further than level 6.
            board.choose(side, "Planner (lesson 13)")
            board.choose(f"{side}'s strength", "Level 8")
            board.choose(side, "Minimax (lesson 05)")
            expect(names(board).first).to_have_text("Minimax · level 6")
    offered = {"Human", "Random (lesson 02)", "Classic (lesson 07)", "Alpha-beta (lesson 08)"}
    assert offered < set(players.all_text_contents())
    expect(field(board, "White's evaluation")).to_have_value("learned (lesson 14)")

    board.choose("White", "Minimax (lesson 05)")
    expect(field(board, "White's evaluation")).to_have_value("disc count (lesson 06)")
    expect(field(board, "White's strength").get_by_text("Strongest")).to_be_disabled()
    board.choose("White's evaluation", "Classic (lesson 07)")
    expect(names(board)).to_have_text(["Minimax · classic · level 3", "You"])
    board.play("f5")
    best = engine_json("best othello --player classic --depth 3 --moves f5")
    assert board.wait_for_plies(2)[1] == best["move"]
    score = f"{best['score']:+} · depth 3 · {best['nodes']} nodes".replace("-", "\N{MINUS SIGN}")
    expect(board.element.locator(".board-detail")).to_contain_text(score)


def test_each_computer_has_its_own_strength(regular):
    board = open_full(regular)
    press(board, "Players")
    board.choose("White", "Alpha-beta (lesson 08)")
    board.choose("White's strength", "Level 2")
    board.choose("Black's strength", "Strongest")
    seconds = field(board, "Black's seconds a move")
    expect(seconds).to_have_value("4")
    for typed in ["0.2", "0"]:  # The second is out of range.
        seconds.fill(typed)
        seconds.press("Enter")
        expect(names(board)).to_have_text(["Solver · 0.2 s", "Alpha-beta · level 2"])


def test_analysis_scores_every_move_and_graphs_a_game_between_two_people(regular):
    board = open_full(regular, opponent="none")
    board.play(*SCHOLAR)
    expect(listed(board)).to_have_count(7)
    expect(board.element.locator("canvas")).to_have_count(0)
    press(board, "Analysis")
    board.element.get_by_text("Graph as a table").click()
    table = board.element.get_by_role("table", name="Score after each move").locator("tbody tr")
    expect(table).to_have_count(8)
    assert [row.strip() for row in table.all_text_contents()[-2:]] == [
        "3… Nf6mate in 1",
        "4. Qxf7#1-0",
    ]

    mistakes = board.element.get_by_role("group", name="Black's worst moves").get_by_role("button")
    expect(mistakes.first).to_have_text("3… Nf6")
    mistakes.first.click()
    expect(board.element.locator(".score-moves [data-played]")).to_have_text("Nf6")
    expect(board.element.locator(".board-played")).to_have_text("Played: Nf6 (mated in 1)")
    press(board, "Go to the start")

    canvas = board.element.locator("score-graph canvas")
    canvas.click(position={"x": canvas.bounding_box()["width"] / 2, "y": 30})
    expect_moves(board, *SCHOLAR[:5])
    oracle = chess.Board(board.state["position"])
    mated = set()
    for move in oracle.legal_moves:
        after = oracle.copy()
        after.push(move)
        if any("#" in after.san(reply) for reply in after.legal_moves):
            mated.add(oracle.san(move))
    worst = board.element.get_by_role("group", name="Scoring mated in 1").get_by_role("button")
    expect(worst).to_have_text(sorted(mated))
    scored = board.element.locator(".score-moves button")
    assert sorted(scored.all_text_contents()) == sorted(map(oracle.san, oracle.legal_moves))

    board.button("g6").press("Enter")
    expect_moves(board, *SCHOLAR[:5], "g7g6")
    expect(board.element.locator(".board-analysis:focus-within")).to_have_count(1)
    expect(table).to_have_count(7)
    expect(table.last).to_have_text(re.compile("3… g6[+\N{MINUS SIGN}][0-9]"))


# Focuses a button as soon as it is drawn, notes its places, and notes any button that is renamed.
FOLLOW = """(board, [selector, name]) => {
    const names = new Map();
    board.seen = { places: [], renamed: [] };
    new MutationObserver(() => {
        for (const [place, button] of board.querySelectorAll(selector).entries()) {
            const text = button.textContent;
            if ((names.get(button) ?? text) !== text) board.seen.renamed.push(text);
            names.set(button, text);
            if (text === name && board.seen.places.push(place) === 1) button.focus();
        }
    }).observe(board, { subtree: true, childList: true, characterData: true });
}"""


@pytest.mark.parametrize(
    ("selector", "name", "moves", "after"),
    [
        (".score-moves button", "g6", SCHOLAR[:5], [*SCHOLAR[:5], "g7g6"]),
        (".board-worst button", "2. Ba6", TWO_MISTAKES, TWO_MISTAKES[:2]),
    ],
    ids=["scores", "worst moves"],
)
def test_a_move_keeps_the_focus_while_the_analysis_reorders_its_list(
    regular, selector, name, moves, after
):
    board = open_full(regular, opponent="none")
    board.play(*moves)
    board.element.evaluate(FOLLOW, [selector, name])
    press(board, "Analysis")
    board.page.wait_for_function(
        "(board) => new Set(board.seen.places).size > 1", arg=board.element.element_handle()
    )
    assert board.element.evaluate("(board) => board.seen.renamed") == []  # Not under a click.
    expect(board.button(name)).to_be_focused()
    board.page.keyboard.press("Enter")
    expect_moves(board, *after)


def test_analysis_of_an_ending_agrees_with_the_solver(regular):
    ending = "XXXXXO-XXXXXXO-XXXOOXOOXXOXOOOOXXOXXOOOXXOOOOOOXXOOOOOOXOOOOOOOO X"
    board = open_full(regular, "othello", position=ending)
    press(board, "Analysis")
    solved = engine_json("solve othello --position", ending)
    verdict = f"{'wins' if solved['score'] > 0 else 'loses'} by {abs(solved['score'])}"
    best = board.element.locator(".score-row").first
    expect(best).to_have_attribute("aria-label", f"Scoring {verdict}")
    expect(best).to_contain_text(solved["move"])
    press(board, "Hint")
    expect(board.element.locator(".board-detail")).to_have_text(f"Hint: {solved['move']}")
    expect(board.element.locator(".board-graph-table summary")).to_contain_text(f"Black: {verdict}")


def test_on_a_phone_the_step_buttons_stay_put_and_a_name_shows_its_menus(phone):
    board = open_full(phone, position="4k3/8/8/8/8/8/3r4/4K3 w - - 0 1")
    back = board.button("Previous move")
    place = "it => it.getBoundingClientRect().top - it.closest('game-board').offsetTop + scrollY"
    before = back.evaluate(place)
    board.play("Kxd2")
    expect(board.status).to_contain_text("insufficient material")
    assert board.status.bounding_box()["height"] > 40, "the status should need two lines"
    assert back.evaluate(place) == before

    names(board).first.tap()
    expect(field(board, "Black's strength")).to_be_in_viewport(ratio=1)


def test_a_full_board_has_no_analysis_before_the_engine_can_judge(visitor):
    board = visitor.open_board(lesson=2, full="")
    board.button("Analysis").click()
    board.play("e2e4")
    board.wait_for_plies(2)
    expect(board.element.get_by_role("group", name="Analysis")).to_contain_text("cannot judge")
    expect(board.alert).to_have_count(0)


def test_a_switch_offers_only_what_the_site_has_reached(visitor):
    switch = '<board-switch boards="chess:5 othello:99 go:100"></board-switch>'
    visitor.open_html(switch + '<game-board game="chess" lesson="5"></game-board>')
    buttons = visitor.page.locator("board-switch button")
    expect(buttons).to_have_text(["Chess", "Othello"])
    buttons.last.click()
    assert visitor.board().ready().game == "othello"
