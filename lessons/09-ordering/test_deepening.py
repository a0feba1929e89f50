from engine.chess.material import Material
from engine.player import Settings
from engine.search.clock import Clock
from engine.search.deepening import deepen
from engine.search.search import Search
from lessons.support.checks import expect
from lessons.support.games import chess, choice_of

ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Bc5"


def new_search(kind=Search, **limits):
    return kind(Material(), Clock(Settings(**limits)), ["ordering"])


def depths(search, game, max_depth):
    return [choice.depth for choice in deepen(search, game, game.legal_moves(), max_depth)]


def test_with_no_limit_every_depth_is_yielded_in_turn():
    hint = "Begin at depth 1, and include max_depth itself."
    expect(depths(new_search(), chess(), 3), [1, 2, 3], "The depths", hint=hint)


def test_depth_1_finishes_however_small_the_budget():
    hint = "Arm the clock after depth 1, not before it, and not never."
    expect(depths(new_search(nodes=1), chess(), 3), [1], "The depths with one node", hint=hint)


def test_an_interrupted_search_leaves_the_game_as_it_was():
    game = chess(moves=ITALIAN)
    before = game.position()
    depths(new_search(nodes=700), game, 4)
    hint = "After OutOfTimeError, undo until game.ply is what it was, which need not be 0."
    expect(game.position(), before, "The position afterwards", hint=hint)


def test_each_depth_starts_with_the_best_move_of_the_one_before():
    asked = []

    class Spy(Search):
        def best(self, game, moves, depth):
            asked.append([game.move_text(move) for move in moves])
            return super().best(game, moves, depth)

    game = chess(moves="e4 d5")
    depths(new_search(Spy), game, 2)
    expected = ["e4d5"] + [move for move in asked[0] if move != "e4d5"]
    expect(asked[1], expected, "The moves for depth 2", game, "Move the best one to the front.")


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
