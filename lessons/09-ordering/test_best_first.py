from engine.search.ordering import Ordering
from lessons.support.checks import expect
from lessons.support.games import chess

# Qxh5 wins a knight and exd5 a pawn, while Qxd5 loses the queen.
CAPTURES = "4k3/8/2p5/3p3n/4P3/8/8/3QK3 w - - 0 1"


def ranked(ordering, game, moves, plies=0):
    """Sort moves by priority. Ties keep the order given, so the tests give them backwards."""
    by_priority = sorted(
        moves.split(), key=lambda text: -ordering.priority(game, game.parse_move(text), plies)
    )
    return " ".join(by_priority)


def rewarded(game, *cuts):
    ordering = Ordering()
    for text, depth, plies in cuts:
        ordering.reward(game, game.parse_move(text), depth, plies)
    return ordering


def test_good_captures_come_first_and_bad_ones_last():
    game = chess(CAPTURES)
    order = ranked(Ordering(), game, "Qxd5 Kf1 exd5 Qxh5")
    hint = "Add the promise to CAPTURE, and put a negative promise in the DOUBTFUL band."
    expect(order, "Qxh5 exd5 Kf1 Qxd5", "The order", game, hint)


def test_the_killer_comes_after_the_captures_and_before_any_history():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kd2", 30, 5), ("Kf1", 1, 2))
    hint = "A cut makes the move self.killers[plies], and that move's priority is KILLER."
    expect(ranked(ordering, game, "Kd2 Kf1 exd5", 2), "exd5 Kf1 Kd2", "At ply 2", game, hint)


def test_one_deep_cut_outweighs_several_shallow_ones():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kd2", 3, 5), *[("Kf1", 1, 5)] * 4, ("Ke2", 1, 5))
    hint = "Add depth * depth to the history; do not replace it."
    expect(ranked(ordering, game, "Kf2 Ke2 Kf1 Kd2"), "Kd2 Kf1 Ke2 Kf2", "At ply 0", game, hint)


def test_a_good_capture_does_not_push_out_the_killer():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kf1", 1, 0), ("Qxh5", 1, 0))
    hint = "Note nothing for a move whose promise is above 0."
    expect(game.move_text(ordering.killers[0]), "e1f1", "The killer", game, hint)


def test_history_never_climbs_out_of_its_band():
    game = chess(CAPTURES)
    ordering = rewarded(game, *[("Kf1", 60, 5)] * 300)
    history = ordering.history[ordering.slot(game, game.parse_move("Kf1"))]
    expect(history, 900_000, "The history after 300 deep cuts", hint="Cap it at MAX_HISTORY.")
