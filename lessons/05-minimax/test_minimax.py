from engine.chess.material import Material
from engine.scores import WIN
from engine.search.by_hand import minimax_value
from engine.search.minimax import Minimax
from engine.tree.game import NoOpinion
from lessons.support.checks import expect
from lessons.support.games import chess, choice_of, replies, reply
from lessons.support.searches import expect_to_stop, expect_to_undo, searched
from lessons.support.trees import random_tree

SMALL = [[4, 9, 6], [1, 15, 8], [12, 3, 7]]
SCANDINAVIAN = "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3"
MATE_IN_TWO = "k7/8/2K5/8/8/8/8/7R w - - 0 1"


def score(game, depth=4):
    return Minimax(NoOpinion()).score(game, depth, 0)


def sound(hint):
    """Hints about the loop hold only if a leaf by itself gets the right score."""
    return searched(7, score) == 7 and hint


def test_a_leaf_is_its_own_value():
    expect(minimax_value(7), 7, "minimax_value(7)")


def test_max_picks_the_highest_and_min_the_lowest():
    """Max picks the highest, and Min the lowest."""
    expect(minimax_value([4, 9, 6]), 9, "Max's pick from [4, 9, 6]")
    expect(minimax_value([4, 9, 6], False), 4, "Min's pick from [4, 9, 6]")


def test_the_players_take_turns():
    hint = {15: "One level down it is the other player's turn: pass `not max_to_move`."}
    expect(minimax_value(SMALL), 4, f"The value of {SMALL}", hint=hint)
    uneven = [[[1, 8], 5], 2, [[9, -3], [4]]]
    expect(minimax_value(uneven), 5, f"The value of {uneven}")


def test_the_search_stops_at_its_depth():
    expect_to_stop(score)


def test_a_search_leaves_the_game_as_it_was():
    expect_to_undo(score)


def test_at_depth_0_the_score_is_the_evaluation():
    game, hint = chess(moves="e4 d5 exd5"), {100: "Do not negate the evaluation."}
    expect(Minimax(Material()).score(game, 0, 0), -100, "The score", game, hint)


def test_a_finished_game_has_its_final_score_even_at_depth_0():
    game = chess(moves="f3 e5 g4 Qh4")
    hint = {
        0: "That is the evaluation. Test game.is_over() before depth == 0.",
        WIN - 4: "Return game.final_score(plies) as it is. It is already the mover's score.",
        -WIN: "Give game.final_score the plies, not the depth.",
    }
    expect(Minimax(Material()).score(game, 0, 4), 4 - WIN, "The score when mated", game, hint)


def test_the_mover_takes_the_best_leaf():
    hint = {
        -2: "The call below you answers for the opponent. Negate what it returns.",
        2: "That is the mover's worst. Keep the highest score.",
        3: "That is the first move's score. Return after the loop, not inside it.",
        4: "That is the last move's score. Keep the highest so far.",
    }
    tree = [3, 2, 5, 4]
    expect(searched(tree, score), 5, f"The score of {tree}", hint=sound(hint))


def test_a_lost_position_keeps_its_bad_score():
    hint = {0: "Start `best` at -INFINITY. Starting at 0 pretends that a draw is on offer."}
    expect(searched([-5, -2], score), -2, "The score of [-5, -2]", hint=sound(hint))


def test_negamax_solves_the_tree_of_the_lesson():
    search = Minimax(NoOpinion())
    expect(searched(SMALL, lambda game: search.score(game, 2, 0)), 4, f"The score of {SMALL}")
    hint = {
        0: "Nothing was counted. Each call must add one to self.nodes.",
        4: "The 9 leaves were not counted. Count the node before anything returns.",
        12: "The root was not counted. Count once for each call, not for each move.",
    }
    expect(search.nodes, 1 + 3 + 9, "Nodes counted", hint=hint)


def test_negamax_and_minimax_agree_on_random_trees():
    for seed in range(50):
        tree = random_tree(seed)
        expect(searched(tree, score), minimax_value(tree), f"Negamax and minimax_value on {tree}")


def test_it_visits_every_position_exactly_once():
    nodes = choice_of("minimax", chess(), depth=2).nodes
    expect(nodes, 1 + 20 + 400, "Nodes at depth 2", chess())


def test_a_mate_on_the_last_ply_is_seen_at_its_true_distance():
    game = chess(MATE_IN_TWO)
    mated = Minimax(Material()).score(chess(moves="f3 e5 g4 Qh4"), 0, 4) == 4 - WIN
    hint = mated and {WIN: "The mate was seen, but not its distance. Pass `plies + 1` down."}
    expect(Minimax(Material()).score(game, 3, 0), WIN - 3, "Mate in three plies", game, hint)


def test_a_stalemate_is_a_draw_however_much_is_on_the_board():
    game = chess("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")
    expect(Minimax(Material()).score(game, 2, 0), 0, "The score", game)


def test_depth_2_leaves_the_poisoned_pawn_that_greedy_takes():
    assert replies("greedy", chess(SCANDINAVIAN), "d4") == "Qxa2"
    answer = replies("minimax", chess(SCANDINAVIAN), "d4", depth=2)
    expect("x" in answer, False, f"Whether {answer} is a capture")


def test_the_bishop_takes_on_d5_only_until_it_sees_the_reply():
    position = "7k/1p6/2p5/3p4/8/8/6BP/7K w - - 0 1"
    expect(reply("minimax", chess(position), depth=1), "Bxd5", "The move at depth 1")
    game = chess(position, "Bxd5")
    expect(Minimax(Material()).score(game, 1, 1), 100, "Black's score after Bxd5", game)
    answer = reply("minimax", chess(position), depth=2)
    expect("x" in answer, False, f"Whether {answer} is a capture")


def test_the_score_swings_to_whoever_has_the_last_ply():
    game = chess("7k/8/p1n5/Pp2p3/1P2P3/2K2N2/8/8 w - - 0 1")
    scores = [choice_of("minimax", game, depth=depth).score for depth in (1, 2, 3)]
    expect(scores, [100, -100, 100], "The scores at depths 1, 2 and 3", game)


def test_it_finds_the_mate_in_two_with_the_nodes_that_the_lesson_counts():
    game = chess(MATE_IN_TWO)
    choice = choice_of("minimax", game, depth=3)
    expect((game.notation(choice.move), choice.nodes), ("Kb6", 882), "The move and nodes", game)
