from itertools import islice

from engine.chess.material import Material
from engine.player import Settings
from engine.search.clock import Clock, OutOfTimeError
from engine.search.deepening import deepen
from engine.search.search import Search
from lessons.support.checks import expect, explained
from lessons.support.endless import Endless
from lessons.support.games import chess, choice_of

ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Bc5"


def new_search(kind=Search, **limits):
    return kind(Material(), Clock(Settings(**limits)), ["ordering"])


def depths(search, game, max_depth):
    hint = "Catch OutOfTimeError, and stop deepening."
    with explained(OutOfTimeError, "The clock's interruption came out of deepen", hint):
        choices = deepen(search, game, game.legal_moves(), max_depth)
        return [choice.depth for choice in islice(choices, max_depth + 1)]


def test_with_no_limit_every_depth_is_yielded_in_turn():
    hint = {(1, 2): "Include max_depth itself.", (1, 2, 3, 4): "Stop after max_depth."}
    expect(depths(new_search(), chess(), 3), [1, 2, 3], "The depths", hint=hint)


def test_depth_1_finishes_however_small_the_budget():
    found = depths(new_search(nodes=1), chess(), 3)
    if len(found) > 2:
        what = f"With a budget of one node, it finished the depths {found}."
        raise Endless(what, "Nothing was interrupted. Call search.clock.arm() after depth 1.")
    hint = {(): "Nothing finished. Arm the clock after depth 1, not before it."}
    expect(found, [1], "The depths with one node", hint=hint)


def test_an_interrupted_search_leaves_the_game_as_it_was():
    game = chess(moves=ITALIAN)
    before = game.position()
    depths(new_search(nodes=700), game, 4)
    hint = None
    if game.ply > 6:
        hint = "After OutOfTimeError, undo until game.ply is what it was."
    elif game.ply < 6:
        hint = "Too many moves were undone. game.ply need not have been 0 at the start."
    expect(game.position(), before, "The position afterwards", hint=hint)


def test_each_depth_starts_with_the_best_move_of_the_one_before():
    asked = []

    class Spy(Search):
        def best(self, game, moves, depth):
            asked.append([game.move_text(move) for move in moves])
            return super().best(game, moves, depth)

    game = chess(moves="e4 d5")
    expect(depths(new_search(Spy), game, 2), [1, 2], "The depths")
    expected = ["e4d5"] + [move for move in asked[0] if move != "e4d5"]
    hint = {
        tuple(asked[0]): "The order has not changed. Move the best one to the front.",
        ("e4d5", *asked[0]): "The best move is there twice. Take it out of its old place.",
    }
    expect(asked[1], expected, "The moves for depth 2", game, hint)


def test_a_stopped_player_answers_as_its_last_finished_depth_did():
    game = chess(moves=ITALIAN)
    stopped = choice_of("deepening", game, nodes=700)
    finished = choice_of("deepening", game, depth=stopped.depth)
    expect((stopped.move, stopped.score), (finished.move, finished.score), "The answer", game)
    expect((stopped.depth, stopped.nodes), (2, 700), "Depth and nodes", game)


def test_ordering_gives_the_same_score_for_fewer_nodes():
    game = chess(moves=ITALIAN)
    plain = choice_of("deepening", game, depth=3, without="ordering")
    ordered = choice_of("deepening", game, depth=3)
    expect(ordered.score, plain.score, "The score at depth 3", game)
    assert ordered.nodes < plain.nodes
