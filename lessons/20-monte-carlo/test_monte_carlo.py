"""Lesson 20: the four steps of Monte Carlo tree search."""

from engine import catalog
from engine.montecarlo.dice import Dice
from engine.montecarlo.steps import LONGEST_PLAYOUT, Node, back_up, expand, playout, select
from engine.player import Settings
from engine.search.clock import Clock
from engine.tree.game import Tree
from lessons.support.checks import expect, expect_move, explained, fail
from lessons.support.endless import Endless
from lessons.support.games import chess, choice_of

TWO_SQUARES = "XXXXXO-XXXXXXO-XXXOOXOOXXOXOOOOXXOXXOOOXXOOOOOOXXOOOOOOXOOOOOOOO X"
BARE_KINGS = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"


class Treadmill(Tree):
    """A game with one move, which changes nothing."""

    def play(self, move):
        if self.ply > 2 * LONGEST_PLAYOUT:
            hint = "Call it a draw after LONGEST_PLAYOUT moves."
            raise Endless(f"A game with no end was still being played at move {self.ply}.", hint)
        self.ply, self.turn = self.ply + 1, 1 - self.turn

    def undo(self):
        self.ply, self.turn = self.ply - 1, 1 - self.turn

    def margin(self):
        return 1


def points_of(game, dice=None):
    return playout(game, dice or Dice(0), Clock(Settings()))


def selected(records, exploration):
    """Return the letter of the child that is picked, given each one's points and visits."""
    parent = Node(0)
    for move, (points, visits) in enumerate(records):
        child = Node(move)
        child.points, child.visits = points, visits
        parent.children.append(child)
        parent.visits += visits
    child = select(parent, exploration)
    if child not in parent.children:
        hint = isinstance(child, int | float) and "Return the child itself, which is a Node."
        fail(f"select returned {child!r}, which is not one of parent.children.", hint=hint)
    return "abc"[child.move]


def test_a_finished_game_is_worth_one_point_a_half_or_none():
    hint = {
        (7, 0, -7): "That is the margin. A win is one point, however big.",
        (1, 0, 0): "A draw is half a point.",
        (1, 0, -1): "Points run from 0 to 1, with a half for a draw.",
        (0, 0.5, 1): "game.margin() is the mover's, and so are the points.",
    }
    found = [points_of(Tree(leaf)) for leaf in ("7", "0", "-7")]
    expect(found, [1, 0.5, 0], "The points for Max, at the leaves 7, 0 and -7", hint=hint)


def test_a_playout_takes_back_its_own_moves_and_no_others():
    game = catalog.new_game("tree", "[[[[1]]]]", ["a"])
    points_of(game)
    hint = {4: "Undo every move.", 0: "Undo only as many moves as you played."}
    expect(game.ply, 1, "Moves on the board, where there had been one", hint=hint)


def test_the_points_are_for_the_side_that_was_to_move_at_the_start():
    hint = {
        (0, 1, 1, 0): "game.margin() is for whoever is to move at the end. Flip it for each move.",
        (1, 1, 1, 1): "Those are Max's points. In the last two trees, Min is to move.",
    }
    trees = ["[5]", "[[5]]", "[5] min", "[[5]] min"]
    found = [points_of(Tree(tree)) for tree in trees]
    expect(found, [1, 1, 0, 0], f"The points in each of {trees}", hint=hint)


def test_a_playout_ticks_the_clock_once_for_each_move():
    clock = Clock(Settings())
    playout(Tree("[[[1]]]"), Dice(0), clock)
    hint = dict.fromkeys((0, 1), "Call clock.tick() before each move, or nothing can stop it.")
    expect(clock.nodes, 3, "Nodes counted in a playout of three moves", hint=hint)


def test_the_dice_pick_the_moves():
    game = Tree("[1,-1,-1,-1]")
    once, again = ([points_of(game, dice) for _ in range(200)] for dice in (Dice(1), Dice(1)))
    if once != again:
        fail("The same dice gave other results.", hint="Use dice.move(game), and no other chance.")
    if not 25 <= sum(once) <= 75:
        hint = sum(once) in (0, 200) and "It always plays the same move. Use dice.move(game)."
        fail(f"One move in four wins, but {sum(once):g} of 200 playouts did.", game, hint)


def test_a_draw_by_rule_ends_a_playout():
    clock, game = Clock(Settings()), chess(BARE_KINGS)
    expect(playout(game, Dice(0), clock), 0.5, "The points with bare kings", game)
    hint = "The kings can still move, but the game has ended. Ask game.is_over()."
    expect(clock.nodes, 0, "Moves played", game, hint)


def test_a_game_that_never_ends_is_a_draw():
    game = Treadmill("[1]")
    hint = dict.fromkeys((0, 1), "game.margin() means nothing until the game is over.")
    expect(points_of(game), 0.5, "The points of a game with no end", hint=hint)
    expect(game.ply, 0, "Moves left on the board")


def test_a_child_with_no_visits_comes_first():
    hint = "Return a child that has no visits before you work anything out."
    with explained((ZeroDivisionError, ValueError), "Selecting among new children", hint):
        expect(selected([(0, 0), (0, 0)], 2), "a", "The choice between two new children")
        found = selected([(1, 1), (0, 0), (0, 0)], 2)
    expect(found, "b", "The choice when only a has been visited", hint={"a": hint})


def test_with_equal_visits_the_best_mean_wins():
    hint = {"c": "Negate nothing: a child's points belong to the side that is choosing here."}
    found = selected([(5, 10), (7, 10), (2, 10)], 2)
    expect(found, "b", "The choice among 5, 7 and 2 points, each from 10 visits", hint=hint)


def test_with_no_exploration_only_the_mean_counts():
    hint = {
        "a": "Compare the means, not the totals of points.",
        "c": "Use the `exploration` that you are given.",
    }
    found = selected([(50, 100), (12, 20), (1, 2)], 0)
    expect(found, "b", "The choice among 50 of 100, 12 of 20 and 1 of 2", hint=hint)
    expect(selected([(0, 3), (0, 3)], 0), "a", "The choice between two equal losers")


def test_a_child_with_few_visits_gets_the_benefit_of_the_doubt():
    hint = {"a": "Add the square root. Its logarithm is of the parent's visits, not the child's."}
    found = selected([(60, 100), (0, 1)], 1)
    expect(found, "b", "The choice between 60 of 100 (UCB 0.81) and 0 of 1 (2.15)", hint=hint)


def test_the_bonus_is_just_as_big_as_the_formula_says():
    records = [(60, 100), (4, 10), (0, 2)]
    hint = {
        ("a", "a", "c"): "The bonus is too small. `exploration` belongs inside the square root.",
        ("a", "a", "b"): "The bonus is too small. Take the square root of it.",
    }
    found = [selected(records, exploration) for exploration in (0.15, 0.2, 1)]
    what = "The choices among 60 of 100, 4 of 10 and 0 of 2, exploring by 0.15, 0.2 and 1"
    expect(found, ["a", "b", "c"], what, hint=hint)


def test_a_leaf_gets_one_new_child_for_each_legal_move():
    game, leaf = catalog.new_game("othello", moves=["f5"]), Node(0)
    returned = expand(leaf, game)
    expect(game.ply, 1, "Moves on the board, where there had been one", hint="Play nothing.")
    if not all(isinstance(child, Node) for child in leaf.children):
        fail(f"The children are {leaf.children}", hint="A child is a Node(move), not a bare move.")
    found = sorted(game.move_text(child.move) for child in leaf.children)
    hint = returned and "Put them in leaf.children. Nobody looks at what you return."
    expect(found, ["d6", "f4", "f6"], "The children's moves", game, hint)
    expect([child.visits for child in leaf.children], [0, 0, 0], "Their visits")


def test_a_finished_game_stays_a_leaf():
    game, leaf = chess(BARE_KINGS), Node(0)
    expand(leaf, game)
    hint = "A game that is drawn by rule still has legal moves. Ask game.is_over()."
    expect(len(leaf.children), 0, "The number of children", game, hint)


def test_every_node_of_the_path_counts_a_visit():
    path = [Node(move) for move in range(3)]
    back_up(path, 0.5)
    hint = {(0, 1, 1): "The root counts too: select needs its visits."}
    expect([node.visits for node in path], [1, 1, 1], "The visits, from the root down", hint=hint)


def test_a_win_for_one_side_is_a_loss_for_the_other():
    path = [Node(move) for move in range(4)]
    back_up(path, 1.0)
    hint = {
        (1, 1, 1, 1): "The sides take turns. Each step up turns `points` into 1 - points.",
        (-1, 1, -1, 1): "A loss is 0 points, not -1. The other side earned 1 - points.",
        (1, 0, 1, 0): "`points` belong to the leaf, which is the last node. Start there.",
    }
    what = "The points from the root down, after the leaf's side has won"
    expect([node.points for node in path], [0, 1, 0, 1], what, hint=hint)


def test_results_add_up():
    path = [Node(0), Node(1)]
    for points in (1.0, 1.0, 0.5):
        back_up(path[:], points)
    hint = {(0.5, 0.5): "Add to the points that a node has already."}
    what = "The points of a root and a leaf, after the leaf's side has won, won and drawn"
    expect([node.points for node in path], [0.5, 2.5], what, hint=hint)
    expect([node.visits for node in path], [3, 3], "Their visits")


def test_the_tree_sees_through_a_move_that_wins_most_random_games():
    game = Tree("[[1,1,1,1,1,1,1,-1],[0,0]]")
    choice = choice_of("montecarlo", game, depth=10)
    expect_move(game, choice.move, "b", "The move after 1,024 playouts")


def test_the_player_wins_a_small_ending_with_no_evaluation():
    game = catalog.new_game("othello", TWO_SQUARES)
    choice = choice_of("montecarlo", game, nodes=300)
    expect_move(game, choice.move, "g1", "The move")
    expect(game.position(), TWO_SQUARES, "The position afterwards")
