import pytest

from engine.chess.material import Material
from engine.scores import INFINITY, WIN
from engine.search.alphabeta import AlphaBeta
from engine.search.by_hand import minimax_value
from engine.tree.game import NoOpinion
from lessons.support.checks import expect, fail
from lessons.support.games import chess, choice_of
from lessons.support.othello import othello
from lessons.support.searches import expect_to_stop, expect_to_undo, searched
from lessons.support.trees import random_tree

SMALL = [[4, 9, 6], [1, 15, 8], [12, 3, 7]]
SIGN = "The call below you answers for the opponent. Negate what it returns."


def score(game, depth=9, alpha=-INFINITY, beta=INFINITY):
    return AlphaBeta(NoOpinion()).score(game, depth, 0, alpha, beta)


def search(tree, alpha=-INFINITY, beta=INFINITY):
    """Return the score of a tree and the nodes that it took."""
    searcher = AlphaBeta(NoOpinion())
    return searched(tree, lambda game: searcher.score(game, 9, 0, alpha, beta)), searcher.nodes


def best(game, depth=9):
    return AlphaBeta(NoOpinion()).best(game, game.legal_moves(), depth)


def windows(tree, alpha, beta):
    """Return the window of each call below the first."""
    seen = []

    class Spy(AlphaBeta):
        def score(self, game, depth, plies, alpha, beta):
            seen.append((alpha, beta))
            return super().score(game, depth, plies, alpha, beta)

    searched(tree, lambda game: Spy(NoOpinion()).score(game, 9, 0, alpha, beta))
    return seen[1:]


def test_the_search_stops_at_its_depth():
    expect_to_stop(score)


def test_a_search_leaves_the_game_as_it_was_even_after_a_cut():
    expect_to_undo(score)
    searched([5, 2], lambda game: score(game, beta=3), "Undo the move before you break.")


def test_the_mover_takes_the_best_leaf():
    hint = search(7)[0] == 7 and {-2: SIGN}
    expect(search([3, 2, 5, 4])[0], 5, "The score of [3, 2, 5, 4]", hint=hint)
    hint = {0: "Start `best` at -INFINITY. Starting at 0 pretends that a draw is on offer."}
    expect(search([-5, -2])[0], -2, "The score of [-5, -2]", hint=hint)


def test_every_call_counts_as_a_node():
    hint = {
        0: "Nothing was counted. Each call must add one to self.nodes.",
        1: "The leaf was not counted. Count the node before anything returns.",
    }
    expect(search([7])[1], 2, "The nodes of [7]", hint=search(7)[1] == 0 and hint)


def test_the_opponents_window_is_yours_negated_and_swapped():
    """The opponent's window is yours, negated and swapped."""
    turn = "The opponent's window is yours negated and swapped: -beta, then -max(alpha, best)."
    hint = dict.fromkeys([(1, 8), (8, 1), (-1, -8), (INFINITY, -8)], turn)
    hint[-8, INFINITY] = "Pass on the alpha that you were given when it is higher than your best."
    seen = windows([3, 5], 1, 8)
    if seen:  # A search with a helper of its own is judged by its results alone.
        expect(seen[0], (-8, -1), "The first move's window in [3, 5], given 1 to 8", hint=hint)
        hint = search([3])[0] == 3 and {((-8, -1),): "Let alpha rise as better moves are found."}
        expect(seen[1:], [(-8, -3)], "The second move's window, after a score of 3", hint=hint)


def test_a_move_that_reaches_beta_ends_the_search():
    found, nodes = search([5, 9], beta=3)
    hint = found > 0 and {3: "The 5 was enough. Stop as soon as best >= beta."}
    expect(nodes, 2, "The nodes of [5, 9], with a beta of 3", hint=hint)
    hint = {3: "Cut on >=, not only on >."}
    expect(search([5, 9], beta=5)[1], 2, "The nodes of [5, 9], with a beta of 5", hint=hint)


def test_the_opponent_sees_both_of_their_replies():
    expect(search([[5, 2]])[0], 2, "The score of [[5, 2]]")


def test_the_tree_of_the_lesson_takes_10_nodes_instead_of_13():
    expect(search(SMALL), (4, 10), f"Score and nodes for {SMALL}")


@pytest.mark.parametrize(
    ("tree", "nodes"),
    [([[4, 9, 6], [3, 12, 7], [1, 15, 8]], 9), ([[15, 8, 1], [12, 7, 3], [9, 6, 4]], 13)],
    ids=["best first", "best last"],
)
def test_the_order_of_the_moves_changes_the_cost_but_not_the_score(tree, nodes):
    expect(search(tree), (4, nodes), f"Score and nodes for {tree}")


def test_a_tie_is_enough_for_a_cut():
    expect(search([[5], [5, 9]]), (5, 5), "Score and nodes for [[5], [5, 9]]")


def test_a_bound_from_far_above_still_cuts():
    expect(search([5, [[[2, 9]]]]), (5, 6), "Score and nodes for [5, [[[2, 9]]]]")


def test_the_deeper_tree_of_the_lesson_is_cut_after_the_2_and_the_4():
    left = [[[5, 7], [3, 8]], [[6, 9], [8, 1]]]
    right = [[[2, 9], [4, 8]], [[7, 7], [9, 9]]]
    expect(search([left, right]), (5, 18), f"Score and nodes for {[left, right]}")


def test_it_gives_the_minimax_value_of_random_trees():
    for seed in range(100):
        tree = random_tree(seed)
        expect(search(tree)[0], minimax_value(tree), f"Alpha-beta on {tree}")


def test_outside_a_narrow_window_the_result_is_a_true_bound():
    for seed in range(100):
        tree = random_tree(seed)
        value, (found, _) = minimax_value(tree), search(tree, -2, 2)
        if not (value <= found <= -2 or 2 <= found <= value or value == found):
            fail(f"With the window -2 to 2, {tree} is worth {value} but scored {found}")


def test_the_root_stops_at_its_depth_and_leaves_the_game_as_it_was():
    expect_to_stop(best, depths=[2])
    expect_to_undo(best)


def test_the_root_returns_the_best_move_and_then_its_score():
    hint = {
        (7, 2): "These are the right two, swapped. Return the move first, and then the score.",
        (1, -3): SIGN,
        7: "That is the score alone. Return the pair (move, score).",
        2: "That is the move alone. Return the pair (move, score).",
    }
    what = "Move and score for [4, 3, 7, 5], whose moves are 0 to 3"
    expect(searched([4, 3, 7, 5], best), (2, 7), what, hint=search(7)[0] == 7 and hint)


def test_the_root_does_not_mistake_a_bound_for_a_tie():
    tree, searcher = [[5], [5, -9]], AlphaBeta(NoOpinion())
    found = searched(tree, lambda game: searcher.best(game, game.legal_moves(), 2))
    hint = {(1, 5): "Move 1 was cut at 5 but is worth -9. Change moves only for a higher score."}
    expect(found, (0, 5), f"Move and score for {tree}", hint=hint)
    hint = {4: "Count the root too.", 6: "The -9 was searched. Pass -alpha down as the beta."}
    expect(searcher.nodes, 5, "Nodes", hint=search(tree) == (5, 5) and hint)


def test_a_mate_keeps_its_distance():
    game = chess("k7/8/2K5/8/8/8/8/7R w - - 0 1")
    _, found = AlphaBeta(Material()).best(game, game.legal_moves(), 4)
    hint = {
        WIN - 2: "The root's children are at plies = 1.",
        WIN - 1: "The mate was seen, but not its distance. Pass `plies + 1` down.",
    }
    expect(found, WIN - 3, "Mate in three plies", game, hint)


@pytest.mark.parametrize(
    ("game", "evaluation"),
    [
        (chess("4k3/pp6/2n5/3p4/4P3/5N2/PP6/4K3 b - - 0 1"), "material"),
        (othello(moves="f5 d6 c3 d3 c4"), "classic"),
    ],
    ids=["chess", "othello"],
)
def test_it_plays_the_move_of_minimax_for_fewer_nodes(game, evaluation):
    full, cut = (
        choice_of(name, game, depth=3, evaluation=evaluation) for name in ("minimax", "alphabeta")
    )
    expect((cut.move, cut.score), (full.move, full.score), "Move and score", game)
    expect(cut.nodes < full.nodes, True, "Whether it saved nodes", game)
