import pytest

from engine.scores import WIN
from engine.search.searcher import Searcher
from engine.search.selective import late_reduction, scout, skip_depth, survives_a_skip
from lessons.support.checks import expect
from lessons.support.games import chess, choice_of, reply

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
REDUCED, NULL, FULL = (4, 3, -11, -10), (6, 3, -11, -10), (6, 3, -50, -10)


class Script(Searcher):
    """Stands in for the search: it notes each question, and gives the next of its answers."""

    def __init__(self, *answers):
        self.answers, self.asked, self.turns = [*answers, 0, 0, 0], [], []

    def score(self, game, depth, plies, alpha, beta):
        self.asked.append((depth, plies, alpha, beta))
        self.turns.append(game.turn)
        return self.answers.pop(0)


@pytest.mark.parametrize(
    ("reduction", "answers", "asked", "hint"),
    [
        (0, [-10], [NULL], "A score of alpha or less needs no second search."),
        (0, [-11, -30], [NULL, FULL], "Inside the window, search again with all of it."),
        (0, [-50], [NULL], "At beta or more, the bound is enough."),
        (2, [-3], [REDUCED], "Take the reduction off the first search's depth."),
        (2, [-60, -8], [REDUCED, NULL], "Never trust a reduced search that beats alpha."),
        (2, [-20, -20, -25], [REDUCED, NULL, FULL], "Full depth first, and then the full window."),
    ],
)
def test_scout_asks_no_more_than_it_must(reduction, answers, asked, hint):
    search = Script(*answers)
    score = scout(search, chess(), 6, 3, 10, 50, reduction)
    expect(search.asked, asked, "The searches, as (depth, plies, alpha, beta)", hint=hint)
    expect(score, -answers[-1], "The score", hint="Return the last answer, negated.")


@pytest.mark.parametrize(("answer", "survives"), [(-50, True), (-49, False)])
def test_a_skip_gives_the_opponent_a_shallow_null_window_search(answer, survives):
    game, search = chess(), Script(answer)
    result = survives_a_skip(search, game, 7, 3, 50)
    hint = "Use skip_depth(depth), plies + 1, and the window -beta to 1 - beta."
    expect(search.asked, [(skip_depth(7), 4, -50, -49)], "The search", hint=hint)
    expect(search.turns, [1], "Whose turn was searched", hint="Call game.skip_turn() first.")
    expect(game.ply, 0, "Moves left on the board", hint="game.undo() takes a skip back.")
    expect(result, survives, f"With {-answer} against a beta of 50", hint="Negate, and use >=.")


def test_no_turn_is_skipped_with_only_pawns_left():
    game, search = chess("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"), Script(-900)
    result = survives_a_skip(search, game, 7, 3, 50)
    expect((result, search.asked), (False, []), "Result and searches", game, "Ask can_skip_turn().")


@pytest.mark.parametrize(
    ("depth", "tried", "reduction"),
    [(9, 2, 0), (2, 20, 0), (5, 3, 1), (5, 6, 2), (5, 12, 3), (8, 3, 2), (8, 12, 4), (3, 20, 1)],
)
def test_later_moves_and_deeper_searches_are_reduced_more(depth, tried, reduction):
    hint = "Each threshold counts once it is reached, and the result is at most depth - 2."
    expect(late_reduction(depth, tried), reduction, f"late_reduction({depth}, {tried})", hint=hint)


def test_null_windows_alone_never_change_the_score():
    game = chess(moves="e4 e5 Nf3 Nc6 Bc4 Bc5")
    gambles = "null-move+reductions+futility+extensions+deeper-hits"
    scouted = choice_of("selective", game, depth=3, evaluation="tapered", without=gambles)
    expect(scouted.score, choice_of("quiescent", game, depth=3).score, "The score", game)


def test_pruning_overlooks_morphys_quiet_mate_at_depth_3():
    assert reply("remembering", chess(MORPHY), depth=3) == "Ra6"
    assert reply("selective", chess(MORPHY), depth=3) != "Ra6"


def test_a_mate_that_pruning_does_find_is_at_its_true_distance():
    game = chess("k7/8/2K5/8/8/8/8/7R w - - 0 1")
    expect(choice_of("selective", game, depth=6).score, WIN - 3, "Mate in three plies", game)
