import json

import pytest

from engine.errors import InputError
from engine.saved import SaveError, restore, save
from lessons.support.checks import expect, expect_error, fail
from lessons.support.games import chess, replies, reply

START = chess().position()


def record(**changes):
    return json.dumps({"version": 1, "game": "chess", "start": START, "moves": [], **changes})


def test_a_save_holds_the_start_and_the_moves_as_text():
    game = chess(moves="e4 e5 Nf3")
    numbers, end, text = tuple(game.history()), game.position(), save(game)
    if not isinstance(text, str):
        fail(f"The save is {text!r}", hint=isinstance(text, dict) and "Return json.dumps of it.")
    saved, expected = json.loads(text), json.loads(record(moves=["e2e4", "e7e5", "g1f3"]))
    expect(sorted(saved), sorted(expected), "The save's keys")
    as_text = "Write each move as game.move_text(move)."
    hint = {numbers: as_text, ("e4", "e5", "Nf3"): as_text}
    expect(saved["moves"], expected["moves"], "The moves", hint=hint)
    hint = {end: "The start is game.start, not game.position()."}
    expect(saved["start"], START, "The start", hint=hint)
    expect(saved, expected, "The save")


def test_saving_leaves_the_game_as_it_was():
    game = chess(moves="e4 e5")
    save(game)
    expect(game.ply, 2, "game.ply after saving", game, "game.history() needs no undo.")


def test_a_restored_game_can_be_undone_to_its_start():
    game = restore(record(moves=["e2e4", "e7e5"]))
    hint = {START: "This is still the start. Restore a game by playing the moves again."}
    expect(game.position(), chess(moves="e4 e5").position(), "The position", hint=hint)
    expect(game.ply, 2, "game.ply", game)
    game.undo()
    game.undo()
    expect(game.position(), START, "The position after two undos")


def test_a_game_from_a_set_position_keeps_that_start():
    game = chess("8/1P6/8/8/8/8/8/k3K3 w - - 0 1", "b8=N Ka2")
    expect(restore(save(game)).position(), game.position(), "The position")


def test_a_repetition_that_began_before_the_save_still_draws():
    game = restore(save(chess(moves="Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")))
    game.play_text("Ng8")
    expect(game.is_over(), True, "Whether the third repetition ends the game", game)


def test_the_computer_gives_the_same_reply_after_a_restore():
    game = chess()
    replies("hash", game, "Nf3 e4")
    game.play_text("h4")
    expect(reply("hash", restore(save(game))), "Qxh4", "The reply", game)


def test_from_the_position_alone_the_computer_plays_another_game():
    game = chess(chess(moves="Nf3 e5 e4 Nc6").position())
    assert replies("hash", game, "h4") != "Qxh4"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (record()[:-5], "not JSON"),
        (record(version=2), "newer"),
        (record(moves=["e2e4", "e7e4"]), "e7e4"),
        (record(start="8/8/8/8/8/8/8/4K3 w - - 0 1"), "king"),
        (record(game="darts"), "darts"),
    ],
    ids=["cut short", "from a newer version", "illegal move", "impossible start", "unknown game"],
)
def test_a_damaged_save_is_a_save_error_that_says_why(text, reason):
    """A damaged save is a SaveError that says why."""

    def hint(error):
        return isinstance(error, InputError) and "Catch the InputError, and raise a SaveError."

    error = expect_error(lambda: restore(text), SaveError, f"Restoring {text}", hint=hint)
    if reason not in str(error):
        dropped = reason in str(error.__context__)
        advice = dropped and "Put the error that you caught into your message."
        fail(f"The message {str(error)!r} does not mention {reason!r}", hint=advice)
