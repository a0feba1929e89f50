"""Lesson NN: judging Connect Four by its open lines."""

from engine.catalog import new_game
from engine.connect4.lines import open_lines
from lessons.support.checks import expect


def check_red(moves, expected, hint):
    game = new_game("connect4", moves=moves)
    red, yellow = (game.theirs, game.own) if game.turn else (game.own, game.theirs)
    expect(open_lines(red, yellow), expected, "The worth of Red's open lines", game, hint)


def test_a_disc_in_the_middle_lies_in_seven_lines():
    check_red("4", 7, "Each line with one of your discs is worth WORTH[1].")


def test_an_opposing_disc_closes_a_line():
    check_red("44", 6, "A line that holds one of their discs is worth nothing.")


def test_two_in_a_line_count_for_more_than_two_apart():
    check_red("1727", 10 + 5, "Look up the number of discs in WORTH.")
