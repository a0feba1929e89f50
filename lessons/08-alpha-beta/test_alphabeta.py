import pytest

from engine.chess.material import Material
from engine.errors import IllegalMoveError
from engine.scores import INFINITY, WIN
from engine.search.alphabeta import AlphaBeta
from engine.search.by_hand import minimax_value
from engine.tree.game import NoOpinion
from lessons.support.checks import expect, explained, fail
from lessons.support.games import chess, choice_of
from lessons.support.othello import othello
from lessons.support.trees import random_tree, tree_game

WINDOW = "The opponent's window is yours negated and swapped: -beta, then -max(alpha, best)."


def search(tree, alpha=-INFINITY, beta=INFINITY):
    """Return the score of a tree and the nodes that it took."""
    searcher, game = AlphaBeta(NoOpinion()), tree_game(tree)
    hint = "Undo the move before you break."
    with explained(IllegalMoveError, "A move was played in the wrong position", hint):
        score = searcher.score(game, 9, 0, alpha, beta)
    expect(game.ply, 0, "Moves left on the board", hint=hint)
    return score, searcher.nodes


def test_the_mover_takes_the_better_of_two_leaves():
    hint = "The call below you answers for the opponent. Negate what it returns."
    expect(search([2, 5])[0], 5, "The score of [2, 5]", hint=hint)


def test_the_opponent_sees_both_of_their_replies():
    expect(search([[5, 2]])[0], 2, "The score of [[5, 2]]", hint=WINDOW)


def test_the_tree_of_the_lesson_takes_10_nodes_instead_of_13():
    hint = "Stop as soon as best >= beta, and let alpha rise as better moves are found."
    expect(search([[4, 9, 6], [1, 15, 8], [12, 3, 7]]), (4, 10), "Score and nodes", hint=hint)


@pytest.mark.parametrize(
    ("tree", "nodes"),
    [([[4, 9, 6], [3, 12, 7], [1, 15, 8]], 9), ([[15, 8, 1], [12, 7, 3], [9, 6, 4]], 13)],
    ids=["best first", "best last"],
)
def test_the_order_of_the_moves_changes_the_cost_but_not_the_score(tree, nodes):
    expect(search(tree), (4, nodes), f"Score and nodes for {tree}", hint=WINDOW)


def test_a_tie_is_enough_for_a_cut():
    expect(search([[5], [5, 9]]), (5, 5), "Score and nodes", hint="Cut on >=, not only on >.")


def test_a_bound_from_far_above_still_cuts():
    hint = "Pass on the alpha that you were given when it is higher than your own best."
    expect(search([5, [[[2, 9]]]]), (5, 6), "Score and nodes", hint=hint)


def test_the_deeper_tree_of_the_lesson_is_cut_after_the_2_and_the_4():
    left = [[[5, 7], [3, 8]], [[6, 9], [8, 1]]]
    right = [[[2, 9], [4, 8]], [[7, 7], [9, 9]]]
    hint = "The root's 5 must reach the lowest lists of the right half, as their bound."
    expect(search([left, right]), (5, 18), "Score and nodes", hint=hint)


def test_it_gives_the_minimax_value_of_random_trees():
    for seed in range(100):
        tree = random_tree(seed)
        expect(search(tree)[0], minimax_value(tree), f"Alpha-beta on {tree}", hint=WINDOW)


def test_outside_a_narrow_window_the_result_is_a_true_bound():
    for seed in range(100):
        tree = random_tree(seed)
        value, (score, _) = minimax_value(tree), search(tree, -2, 2)
        if not (value <= score <= -2 or 2 <= score <= value or value == score):
            fail(
                f"With the window -2 to 2, {tree} is worth {value} but scored {score}", hint=WINDOW
            )


def test_the_root_does_not_mistake_a_bound_for_a_tie():
    game, searcher = tree_game([[5], [5, -9]]), AlphaBeta(NoOpinion())
    hint = "The second move was cut at 5 but is worth -9. Change moves only for a higher score."
    expect(searcher.best(game, game.legal_moves(), 2), (0, 5), "Move and score", game, hint)
    expect(searcher.nodes, 5, "Nodes", game, "Count the root, and pass -alpha down as the beta.")


def test_a_mate_keeps_its_distance():
    game = chess("k7/8/2K5/8/8/8/8/7R w - - 0 1")
    _, score = AlphaBeta(Material()).best(game, game.legal_moves(), 4)
    expect(score, WIN - 3, "Mate in three plies", game, "The root's children are at plies = 1.")


@pytest.mark.parametrize(
    ("game", "evaluation"),
    [(chess(moves="e4 d5 Nf3"), "material"), (othello(moves="f5 d6 c3 d3 c4"), "classic")],
    ids=["chess", "othello"],
)
def test_it_plays_the_move_of_minimax_for_fewer_nodes(game, evaluation):
    full, cut = (
        choice_of(name, game, depth=3, evaluation=evaluation) for name in ("minimax", "alphabeta")
    )
    expect((cut.move, cut.score), (full.move, full.score), "Move and score", game, WINDOW)
    expect(cut.nodes < full.nodes, True, "Whether it saved nodes", game, "Stop at best >= beta.")
