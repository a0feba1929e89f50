import pytest

from engine.errors import GameOverError
from engine.players.hashed import INCREMENT, MULTIPLIER, hashed_move, ply_hash
from lessons.support.checks import expect, expect_error, expect_move, explained
from lessons.support.games import chess, replies, reply

WRAP = "Python's integers do not wrap by themselves. Take the whole sum modulo 2**32."
SORT = "Sort the moves with key=game.move_text before you index them."
# White has 10 legal moves. Two are captures: d4c5 and d4e5.
TWO_CAPTURES = "4k3/8/8/2p1p3/3P4/8/7P/4K3 w - - 0 1"


def test_the_hash_of_ply_0_is_the_increment():
    expect(ply_hash(0), 12345, "ply_hash(0)", hint={33: "In Python, ^ is XOR. A power is 2**32."})


def test_the_hash_wraps_at_32_bits():
    expect(ply_hash(4), 119106029, "ply_hash(4)", hint={4 * MULTIPLIER + INCREMENT: WRAP})
    hint = {3310558080 - 2**31: "The modulus is 2**32, not 2**31."}
    expect(ply_hash(3), 3310558080, "ply_hash(3)", hint=hint)


def test_the_seed_is_added_to_the_ply():
    hint = {ply_hash(1): "The seed is not used.", ply_hash(1) + 3: "Add, then multiply."}
    expect(ply_hash(1, seed=3), ply_hash(4), "ply_hash(1, seed=3)", hint=hint)


def test_captures_are_preferred_on_199_of_the_first_300_plies():
    count = sum(ply_hash(ply) % 3 != 0 for ply in range(300))
    expect(count, 199, "Plies whose hash is not a multiple of 3")


def test_with_no_capture_it_counts_round_all_the_moves():
    game = chess()
    moves = game.legal_moves()
    hint = {game.move_text(order[12345 % 20]): SORT for order in (moves, sorted(moves))}
    expect_move(game, hashed_move(game), "b2b4", "Move number 12345 % 20", hint)
    what = "Move number 119106029 % 20"
    with explained(ZeroDivisionError, what, "With no captures, fall back on all the moves.", game):
        move = hashed_move(game, seed=4)
    unseeded = move == hashed_move(game) and ply_hash(0, 4) == 119106029
    expect_move(game, move, "d2d4", what, unseeded and "Pass the seed on to ply_hash.")


def test_a_hash_that_is_a_multiple_of_3_gives_captures_no_preference():
    game = chess(TWO_CAPTURES)
    hint = {"d4e5": "Use the captures only when h % 3 != 0."}
    expect_move(game, hashed_move(game), "e1e2", "The move for h = 12345", hint)


@pytest.mark.parametrize(("seed", "capture"), [(4, "d4e5"), (5, "d4c5")])
def test_any_other_hash_counts_round_the_captures(seed, capture):
    game = chess(TWO_CAPTURES)
    expect_move(game, hashed_move(game, seed), capture, f"The move for seed {seed}")


def test_en_passant_is_a_capture():
    game = chess(moves="e4 a6 e5 d5")
    expect_move(game, hashed_move(game, seed=1), "e5d6", "The first of two captures")


def test_having_no_legal_move_is_an_error():
    game = chess(moves="f3 e5 g4 Qh4")

    def hint(error):
        if isinstance(error, ZeroDivisionError):
            return "Check for an empty list before you divide by its length."
        return error is None and "Use `raise GameOverError(...)`, and return nothing."

    expect_error(lambda: hashed_move(game), GameOverError, "A move after mate", game, hint)


def test_it_takes_a_defended_pawn_with_its_queen():
    game = chess()
    expect(replies("hash", game, "Nf3 e4 h4"), "e5 Nc6 Qxh4", "Its replies", game)
    assert game.is_capture(game.parse_move("Nxh4"))


def test_the_alphabet_player_ignores_a_free_bishop():
    game = chess(moves="d4 a5 Bh6")
    expect(reply("first", game), "a4", "The reply to Bh6", game)
