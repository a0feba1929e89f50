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


def test_a_scout_asks_the_opponent_about_a_null_window():
    search = Script(-10)
    score = scout(search, chess(), 6, 3, 10, 50, 0)
    hint = {
        (6, 3, 10, 11): "The opponent's window is yours negated and swapped: -alpha - 1, -alpha.",
        FULL: "Begin with the null window, not the whole one.",
        (5, 3, -11, -10): "The move is already played. Pass `depth` on as it is.",
        (6, 4, -11, -10): "The move is already played. Pass `plies` on as it is.",
    }
    for first in search.asked[:1]:
        expect(first, NULL, "The first search, as (depth, plies, alpha, beta)", hint=hint)
    hint = len(search.asked) == 1 and {-10: "Return the opponent's answer, negated."}
    expect(score, 10, "The score, when the opponent's is -10", hint=hint)


@pytest.mark.parametrize(
    ("reduction", "answers", "asked", "slips"),
    [
        (0, [-10], [NULL], {(NULL, FULL): "A score of alpha or less needs no second search."}),
        (0, [-11, -30], [NULL, FULL], {(NULL,): "Inside the window, search again with all of it."}),
        (0, [-50], [NULL], {(NULL, FULL): "At beta or more, the bound is enough."}),
        (2, [-3], [REDUCED], {(NULL,): "Take the reduction off the first search's depth."}),
        (2, [-60, -8], [REDUCED, NULL], {(REDUCED,): "Never trust a reduced search over alpha."}),
        (2, [-20, -20, -25], [REDUCED, NULL, FULL], {}),
    ],
    ids=["no better", "better", "a cut", "reduced, no better", "a false alarm", "reduced, better"],
)
def test_scout_asks_no_more_than_it_must(reduction, answers, asked, slips):
    search = Script(*answers)
    score = scout(search, chess(), 6, 3, 10, 50, reduction)
    negates = scout(Script(-3), chess(), 6, 3, 10, 50, 0) == 3
    repeated = not reduction and "With no reduction, that is the same search again."
    hint = negates and slips | {(NULL, NULL): repeated, (NULL, NULL, FULL): repeated}
    what = f"The searches, as (depth, plies, alpha, beta), when they answer {answers}"
    expect(search.asked, asked, what, hint=hint)
    expect(score, -answers[-1], "The score", hint={answers[-1]: "Return the last answer, negated."})


def test_a_skip_gives_the_opponent_a_shallow_null_window_search():
    game, search, shallow = chess(), Script(-50), skip_depth(7)
    survives_a_skip(search, game, 7, 3, 50)
    hint = {
        ((7, 4, -50, -49),): "Search to skip_depth(depth).",
        ((shallow, 3, -50, -49),): "A skip is a ply. Pass plies + 1.",
        ((shallow, 4, -51, -50),): "The window is one too low. It is -beta to 1 - beta.",
    }
    expect(search.asked, [(shallow, 4, -50, -49)], "The search", hint=hint)
    expect(search.turns, [1], "Whose turn was searched", hint="Call game.skip_turn() first.")
    expect(game.ply, 0, "Moves left on the board", hint="game.undo() takes a skip back.")


def test_a_skip_is_survived_with_a_score_of_beta_or_more():
    results = [survives_a_skip(Script(-score), chess(), 7, 3, 50) for score in (49, 50, 51, -60)]
    hint = {
        (False, False, True, False): "Reaching beta exactly is enough. Use >=.",
        (False, False, False, True): "The search answers for the opponent. Negate its score.",
    }
    what = "Whether 49, 50, 51 and -60 survive a beta of 50"
    expect(results, [False, True, True, False], what, hint=hint)


def test_no_turn_is_skipped_with_only_pawns_left():
    game, search = chess("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"), Script(-900)
    result = survives_a_skip(search, game, 7, 3, 50)
    expect(search.asked, [], "The searches", game, "Ask can_skip_turn() before you skip.")
    expect(result, False, "The result", game)


@pytest.mark.parametrize(
    ("depth", "tried", "reduction"),
    [(9, 2, 0), (2, 20, 0), (5, 3, 1), (5, 6, 2), (5, 12, 3), (8, 3, 2), (8, 12, 4), (3, 20, 1)],
)
def test_later_moves_and_deeper_searches_are_reduced_more(depth, tried, reduction):
    def hint(got):
        if got > max(depth - 2, 0) and depth >= 3:
            return "Leave a ply to search: the result is at most depth - 2."
        late = got == reduction - 1 and late_reduction(depth + 1, tried + 1) == reduction
        return late and "A threshold counts as soon as it is reached. Use >=."

    expect(late_reduction(depth, tried), reduction, f"late_reduction({depth}, {tried})", hint=hint)


def test_null_windows_alone_never_change_the_score():
    game = chess(moves="e4 e5 Nf3 Nc6 Bc4 Bc5")
    gambles = "null-move+reductions+futility+extensions+deeper-hits"
    scouted = choice_of("selective", game, depth=3, evaluation="tapered", without=gambles)
    expect(scouted.score, choice_of("quiescent", game, depth=3).score, "The score", game)


def test_pruning_overlooks_morphys_quiet_mate_at_depth_3():
    """Pruning overlooks Morphy's quiet mate at depth 3."""
    assert reply("remembering", chess(MORPHY), depth=3) == "Ra6"
    assert reply("selective", chess(MORPHY), depth=3) != "Ra6"


def test_a_mate_that_pruning_does_find_is_at_its_true_distance():
    game = chess("k7/8/2K5/8/8/8/8/7R w - - 0 1")
    expect(choice_of("selective", game, depth=6).score, WIN - 3, "Mate in three plies", game)
