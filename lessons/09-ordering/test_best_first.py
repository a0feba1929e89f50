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


def history_of(ordering, game, text):
    return ordering.history[ordering.slot(game, game.parse_move(text))]


def rewarded(game, *cuts):
    ordering = Ordering()
    for text, depth, plies in cuts:
        ordering.reward(game, game.parse_move(text), depth, plies)
    return ordering


def test_good_captures_come_first_and_bad_ones_last():
    game = chess(CAPTURES)
    order = ranked(Ordering(), game, "Qxd5 Kf1 exd5 Qxh5")
    hint = {
        "exd5 Qxh5 Kf1 Qxd5": "The better capture is not first. Add the promise to CAPTURE.",
        "Qxh5 exd5 Qxd5 Kf1": "Put a move whose promise is below 0 in the DOUBTFUL band.",
    }
    expect(order, "Qxh5 exd5 Kf1 Qxd5", "The order", game, hint)


def test_a_cut_makes_the_move_the_killer_of_its_ply():
    game = chess(CAPTURES)
    move, killers = game.parse_move("Kf1"), rewarded(game, ("Kf1", 1, 2)).killers
    hint = {(): "Store the move in self.killers[plies].", (1,): "Index by plies, not by depth."}
    found = [plies for plies, killer in enumerate(killers) if killer == move]
    expect(found, [2], "The plies whose killer is Kf1, after a cut at ply 2", hint=hint)


def test_the_killer_comes_after_the_captures_and_before_any_history():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kd2", 30, 5), ("Kf1", 1, 2))
    stored = ordering.killers[2] == game.parse_move("Kf1")
    hint = stored and {"exd5 Kd2 Kf1": "Give KILLER to the move that is self.killers[plies]."}
    expect(ranked(ordering, game, "Kd2 Kf1 exd5", 2), "exd5 Kf1 Kd2", "At ply 2", game, hint)


def test_one_deep_cut_outweighs_several_shallow_ones():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kd2", 3, 5), *[("Kf1", 1, 5)] * 4, ("Ke2", 1, 5))
    hint = {1: "Add to the history; do not replace it."}
    expect(history_of(ordering, game, "Kf1"), 4, "The history of four cuts at depth 1", hint=hint)
    hint = {3: "Add depth * depth, not depth.", 6: "Add depth * depth, not depth * 2."}
    expect(history_of(ordering, game, "Kd2"), 9, "The history of one cut at depth 3", hint=hint)
    expect(ranked(ordering, game, "Kf2 Ke2 Kf1 Kd2"), "Kd2 Kf1 Ke2 Kf2", "At ply 0", game)


def test_a_good_capture_does_not_push_out_the_killer():
    game = chess(CAPTURES)
    ordering = rewarded(game, ("Kf1", 1, 0), ("Qxh5", 1, 0))
    hint = {"d1h5": "Note nothing for a move whose promise is above 0."}
    expect(game.move_text(ordering.killers[0]), "e1f1", "The killer", game, hint)


def test_history_never_climbs_out_of_its_band():
    game = chess(CAPTURES)
    ordering = rewarded(game, *[("Kf1", 60, 5)] * 300)
    history, hint = history_of(ordering, game, "Kf1"), {300 * 60 * 60: "Cap it at MAX_HISTORY."}
    expect(history, 900_000, "The history after 300 deep cuts", hint=hint)
