"""Filler's board: picking colours, what is drawn, board numbers and the odds."""

import re

from playwright.sync_api import expect

from engine.catalog import new_game
from engine.filler import odds
from tests.support.driver import board_tag
from tests.support.filler_oracle import COLOURS, Filler

NAMES = dict(zip(COLOURS, ["red", "yellow", "green", "blue", "purple", "black"], strict=True))


def dealt(number):
    return new_game("filler", seed=number).position()


def open_filler(visitor, **attributes):
    return visitor.open_board(**{"game": "filler", "lesson": 13, "opponent": "none", **attributes})


def colour(board, letter):
    return board.element.get_by_role("button", name=re.compile(f"^{NAMES[letter]} "))


def cells(board, selector):
    script = "(all, wanted) => all.flatMap((it, at) => it.matches(wanted) ? [at] : [])"
    return set(board.element.get_by_role("cell").evaluate_all(script, selector))


def expect_start(board, position):
    board.page.wait_for_function(
        "([board, start]) => board.state.start === start && board.state.moves.length === 0",
        arg=[board.element.element_handle(), position],
    )


def test_two_people_play_a_whole_game_by_keys_and_see_what_the_rules_say(regular):
    board = open_filler(regular, board=42, overlay="")
    game, plies, enclosures = Filler(dealt(42)), 0, 0
    colour(board, game.legal[0]).focus()
    regular.page.keyboard.press(str(COLOURS.index(game.cells[7]) + 1))  # Forbidden: does nothing.
    while game.legal:
        usable = board.element.locator(".filler-palette :enabled")
        labels = usable.evaluate_all(
            "all => all.map(it => it.dataset.move + it.lastElementChild.innerText)"
        )
        assert labels == [f"{move}+{len(game.gains(move))}" for move in game.legal]
        for side in (0, 1):
            assert cells(board, f"[aria-label$=', Player {side + 1}']") == game.land[side]
            assert cells(board, f"[data-enclosed='{side + 1}']") == game.enclosed(side)
            enclosures += len(game.enclosed(side))
        move = max(game.legal, key=lambda move: len(game.gains(move)))
        regular.page.keyboard.press(str(COLOURS.index(move) + 1))
        game.play(move)
        plies += 1
        board.wait_for_plies(plies)
    assert enclosures > 0
    counts = [len(land) for land in game.land]
    expect(board.element.locator(".filler-count b")).to_have_text([str(n) for n in counts])
    expect(board.status).to_contain_text(f"{max(counts)} to {min(counts)}")


def test_hover_and_focus_preview_a_colour_and_the_switch_hides_the_overlay(regular):
    game = Filler(dealt(42))
    while not game.enclosed(0) | game.enclosed(1):
        game.play(max(game.legal, key=lambda move: len(game.gains(move))))
    board = open_filler(regular, position=game.position, overlay="")
    best = max(game.legal, key=lambda move: len(game.gains(move)))
    colour(board, best).hover()
    assert cells(board, ".is-gain") == game.gains(best) != set()
    board.element.get_by_role("group", name="Filler board").focus()
    for move in game.legal:
        regular.page.keyboard.press("Tab")
        assert cells(board, ".is-gain") == game.gains(move)

    assert cells(board, "[data-enclosed]")
    board.element.get_by_role("switch", name="Show enclosed cells").uncheck()
    assert not cells(board, "[data-enclosed], .is-gain")
    expect(board.button("Copy")).to_be_disabled()


def test_a_phone_plays_the_computer_by_touch_and_every_colour_has_its_own_symbol(phone):
    phone.page.emulate_media(reduced_motion="reduce")
    board = open_filler(phone, opponent="greedy")
    button = colour(board, board.state["legalMoves"][0])
    assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    button.tap()
    board.wait_for_plies(2)
    assert not cells(board, ".is-gain")
    assert board.page.evaluate("document.documentElement.scrollWidth") == 375
    expect(board.element.get_by_role("cell").first).to_have_css("transition-duration", "0s")
    shapes = board.element.locator("filler-view .filler-symbol").evaluate_all(
        "all => all.map(it => [it.parentElement.dataset.colour, getComputedStyle(it).clipPath])"
    )
    assert len({tuple(pair) for pair in shapes}) == len({shape for _, shape in shapes}) == 6


def test_a_board_number_is_entered_copied_replayed_and_saved(visitor):
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board = open_filler(visitor)
    field = board.element.get_by_label("Board number")
    for wrong in ("", "-1", "<b>", "2147483648"):
        field.fill(wrong)
        field.press("Enter")
        expect(board.alert).to_contain_text(re.compile(f"from 0 to 2147483647, not .{wrong}.$"))
    field.fill("")
    field.press_sequentially("123456")  # Digits typed here are no moves.
    assert board.state["moves"] == []
    field.press("Enter")
    expect_start(board, dealt(123456))
    board.button("Copy").click()
    expect(board.button("Copied")).to_be_visible()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == "123456"

    board.play(board.state["legalMoves"][0])
    visitor.page.reload()
    board.ready().wait_for_plies(1)
    expect(field).to_have_value("123456")
    board.button("New game").click()
    expect_start(board, dealt(123456))
    board.button("Deal another").click()
    expect(field).not_to_have_value("123456")
    expect_start(board, dealt(int(field.input_value())))
    expect(board.button("Deal a fair board")).to_have_count(0)


def test_the_board_is_drawn_before_python_loads(visitor):
    visitor.hold_python()
    board = visitor.open_html(board_tag(game="filler", lesson=13))
    drawn = board.element.get_by_role("cell")
    expect(drawn).to_have_count(56)
    letters = drawn.evaluate_all("all => all.map(it => it.dataset.colour)")
    assert letters == Filler(dealt(0)).cells
    expect(board.status).to_have_text("Loading Python…")


def test_from_lesson_14_a_board_shows_the_engines_odds_and_deals_a_fair_one(regular):
    board = open_filler(regular, lesson=14, board=42)
    shown = board.element.get_by_role("group", name="Chance of winning").locator("b")

    def expect_odds():
        chance = round(100 * odds.win_chance(new_game("filler", board.state["position"])))
        expect(shown).to_have_text([f"{chance}%", f"{100 - chance}%"])

    expect_odds()
    board.play(board.state["legalMoves"][0])
    expect_odds()
    board.button("Deal a fair board").click()
    field = board.element.get_by_label("Board number")
    expect(field).not_to_have_value("42")
    number = int(field.input_value())
    assert odds.fair_seed(number) == number
    expect_start(board, dealt(number))
    expect_odds()

    assert 0.995 < odds.win_chance(new_game("filler", seed=0)) < 1
    field.fill("0")
    board.button("Deal").click()
    expect(shown).to_have_text(["99%", "1%"])


def test_the_figures_play_filler(regular):
    regular.open_html(
        '<live-match game="filler" lesson="13" first="greedy" second="random" games="2">'
        "</live-match>"
        '<compare-players game="filler" lesson="13" players="greedy planner"></compare-players>'
    )
    page = regular.page
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".match-progress")).to_have_text("Finished: 2 games")
    assert page.locator("live-match .is-owned").count() > 2
    page.get_by_role("button", name="Compare").click()
    names = "|".join(NAMES[move] for move in Filler(dealt(0)).legal)
    expect(page.locator(".compare-cost td:first-child")).to_have_text([re.compile(names)] * 2)


def test_the_home_page_switches_games_and_keeps_each_one(visitor):
    board = visitor.open().ready()
    board.play("e2e4")
    moves = board.wait_for_plies(2)
    for game in ("Othello", "Filler", "Chess"):
        visitor.page.get_by_role("button", name=game, exact=True).click()
        assert board.ready().game == game.lower()
    assert board.state["moves"] == moves
