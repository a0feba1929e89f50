"""The race of king and pawn, the `network` command, the worth of pieces, and lesson 21's ending."""

import random

import chess
import pytest

from bench.figures.lesson_21 import BISHOPS, leads
from engine import catalog
from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.chess.worth import piece_worths
from engine.neural import pawn_race
from engine.neural.weights import FIRST_COUNT, LAST_COUNT, STAGES, Weights
from engine.player import Settings


def is_caught(pawn, kings):
    """Play the race out, with the king on every square that it could have reached."""
    steps = {to for king in kings for to in chess.SquareSet(chess.BB_KING_ATTACKS[king])}
    if pawn in steps or chess.square_rank(pawn) == 7:
        return pawn in steps
    steps -= set(chess.SquareSet(chess.BB_PAWN_ATTACKS[chess.WHITE][pawn]))
    return pawn + 8 in steps or is_caught(pawn + 8, steps)


def test_each_race_has_the_winner_that_playing_it_out_gives():
    for pawn, king in pawn_race.RACES:
        assert (pawn_race.result((pawn, king)) > 0) == is_caught(pawn, {king}), (pawn, king)
    assert sorted(pawn_race.FITTED + pawn_race.HELD_OUT) == pawn_race.RACES


def test_the_command_shows_the_network_learning_what_the_sum_cannot(engine):
    lines = engine("network").stdout.splitlines()[1:]
    by_sum, first, *_, last = (int(line.split()[0]) for line in lines)
    assert by_sum > 50
    assert first > last == 0


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--units", 0, "units must be"),
        ("--passes", -1, "passes must be"),
        ("--rate", "nan", "rate must be"),
        ("--rate", 0.5, "overshoot"),
    ],
)
def test_the_command_refuses_what_cannot_learn(engine, option, value, words):
    result = engine("network", option, value)
    assert result.returncode == 2
    assert words in result.stderr


@pytest.mark.parametrize("turn", "wb")
def test_a_piece_is_worth_what_its_owner_loses_in_the_position_without_it(turn):
    count = FIRST_COUNT + LAST_COUNT + STAGES
    weights = Weights(random.Random(1).choices(range(-60, 61), k=count))
    board = chess.Board(f"6k1/2r2pp1/2n5/8/3P4/5N2/4QPP1/1K6 {turn} - - 0 1")

    def opinion(board, side):
        lead = Neural(weights).opinion(Chess(board.fen()).board)
        return lead if board.turn == side else -lead

    expected = {}
    for square, piece in board.piece_map().items():
        if piece.piece_type != chess.KING:
            without = board.copy()
            without.remove_piece_at(square)
            expected[square] = opinion(board, piece.color) - opinion(without, piece.color)
    assert piece_worths(Neural(weights), Chess(board.fen()).board) == expected
    assert len(set(expected.values())) > 5


def test_the_corner_holds_against_the_wrong_bishop_though_refined_thinks_it_is_winning():
    game, scores = Chess(BISHOPS["drawn"]), []
    white = catalog.new_player("chess", "refined", Settings(depth=2, hash_mb=1))
    while not game.is_over():
        if game.turn == 0:
            choice = white.move(game)
            scores.append(choice.score)
            game.play(choice.move)
        else:
            steps = sorted(map(game.move_text, game.legal_moves()))
            game.play_text(next((it for it in steps if it.endswith("a8")), steps[0]))
    assert game.outcome().winner is None
    assert min(scores[:3]) > 200


def test_the_shipped_network_has_the_opinions_that_the_lesson_reports():
    drawn, won = leads(BISHOPS["drawn"]), leads(BISHOPS["won"])
    assert won["neural"] - drawn["neural"] > won["positional"] - drawn["positional"]
    assert drawn["neural"] > 1

    def worth(name):
        game = catalog.new_game("chess", moves=[f"g1{name}", "d7d5"])
        return piece_worths(Neural(), game.board)[chess.parse_square(name)]

    assert worth("f3") > worth("h3") + 10
