"""Lesson 21: the chess network's first layer, kept up as the pieces move."""

import random
from pathlib import Path

import engine.chess
from engine.chess.pieces import BLACK, KNIGHT, PAWN, WHITE
from engine.chess.view import View
from engine.neural.weights import FIRST_COUNT, INPUTS, LAST_COUNT, STAGES, UNITS, Weights
from engine.squares import NAMES
from lessons.support.checks import expect, fail
from lessons.support.games import chess

# Random weights, so that no two inputs have the same row.
NUMBERS = random.Random(21).choices(range(-99, 100), k=FIRST_COUNT + LAST_COUNT + STAGES)
WEIGHTS = Weights(NUMBERS)


def added_up(signed_inputs):
    rows = [(1, INPUTS), *signed_inputs]  # The bias is the row after those of the inputs.
    return [sum(sign * NUMBERS[row * UNITS + unit] for sign, row in rows) for unit in range(UNITS)]


def check(side, kind, before, now, mistakes=()):
    """Each mistake is its hint, with the squares that it would add and subtract."""
    view = View(WEIGHTS, WHITE, False)
    before, now = ({NAMES.index(name) for name in text.split()} for text in (before, now))
    view.update(side, kind, *(sum(1 << square for square in each) for each in (before, now)))

    def gives(added, subtracted):
        signed = [(1, square) for square in added] + [(-1, square) for square in subtracted]
        inputs = [(sign, view.input_for(side, kind, square)) for sign, square in signed]
        return list(view.sums) == added_up(inputs)

    if not gives(now - before, before - now):
        hint = next((hint for hint, *squares in mistakes if gives(*squares)), None)
        if list(view.sums) == added_up([(1, square) for square in now - before]):
            hint = hint or "Give `add` the number from `input_for`, and not the square."
        before, now = ([NAMES[square] for square in sorted(each)] for each in (before, now))
        fail(f"The sums are wrong after pieces on {before} became pieces on {now}", hint=hint)


def squares(text):
    return [NAMES.index(name) for name in text.split()]


def test_a_piece_that_arrives_is_added():
    backwards = ("That is backwards: add a square of `now`.", [], squares("f3"))
    check(WHITE, KNIGHT, "", "f3", [backwards])


def test_a_piece_that_moves_is_also_subtracted_where_it_stood():
    left_behind = ("Subtract the square that the piece has left.", squares("f6"), [])
    check(BLACK, KNIGHT, "g8", "f6", [left_behind])


def test_a_piece_that_stays_is_not_counted_again():
    again = ("The knight on b1 was in the sums already.", squares("b1 f3"), squares("g1"))
    check(WHITE, KNIGHT, "b1 g1", "b1 f3", [again])


def test_several_pieces_may_change_at_once():
    hint = "Go on until no changed square is left. A search jumps between distant positions."
    done = [("", "a2"), ("a4", "a2"), ("a4", "a2 e2 h2"), ("a4 e4", "a2")]
    mistakes = [(hint, squares(added), squares(taken)) for added, taken in done]
    check(WHITE, PAWN, "a2 e2 h2", "a4 e4", mistakes)


def test_the_corners_count_too():
    check(BLACK, KNIGHT, "a1", "h8")
    check(BLACK, KNIGHT, "h8", "a1")


def test_a_piece_that_stays_costs_nothing():
    # A row added and subtracted again leaves no trace, so count the calls. Only source allows that.
    calls, source = [], {}
    path = Path(engine.chess.__file__).with_name("view.py")
    exec(compile(path.read_bytes(), path, "exec"), source)

    class Counting(source["View"]):
        def add(self, number):
            calls.append(number)

        subtract = add

    Counting(WEIGHTS, WHITE, False).update(WHITE, PAWN, 0xFF00, 0x1000EF00)
    hint = "Only e2 and e4 have changed. Leave the other seven pawns alone."
    expect(len(calls), 2, "The rows added or subtracted for 1. e4", hint=hint)


def test_the_sums_keep_up_with_castling_captures_promotion_and_undoing():
    game = chess("r3k2r/1P6/8/8/3p4/8/4P3/R3K2R w KQkq - 0 1")
    views = [View(WEIGHTS, WHITE, False), View(WEIGHTS, BLACK, True)]

    def compare():
        board = game.board
        pieces = [
            (side, board.kind_on[square], square)
            for side in range(2)
            for square in range(64)
            if board.by_side[side] >> square & 1
        ]
        for view in views:
            view.follow(board)
            if list(view.sums) != added_up([(1, view.input_for(*piece)) for piece in pieces]):
                fail("The sums differ from those of the pieces, added up from nothing", game)

    for move in ("e2e4", "d4e3", "e1c1", "e8g8", "b7a8q", "f8a8"):
        game.play_text(move)
        compare()
    game.rewind(0)
    compare()
