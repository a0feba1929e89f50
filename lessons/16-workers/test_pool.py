from itertools import chain

import pytest

from engine.player import Choice
from engine.pool import merge, split
from engine.scores import WIN
from lessons.support.checks import expect
from lessons.support.games import choice_of
from lessons.support.othello import othello

A, B, C, D = 10, 20, 30, 40
SAME_DEPTH = (
    "Scores from different depths were compared. Find the deepest depth that every unproven share"
    " finished, and take each one's choice at that depth, not its last."
)


def report(*bests, exact=False):
    """A share's report, from its (move, score) at each depth. Each depth adds 100 nodes."""
    return [
        Choice(move, score, depth, 100 * depth, exact=exact and depth == len(bests))
        for depth, (move, score) in enumerate(bests, start=1)
    ]


def expect_merged(reports, expected, hint=None):
    __tracebackhide__ = True
    rows = [
        f"  share {number}: " + ", ".join(f"{each.move} scores {each.score}" for each in share)
        for number, share in enumerate(reports, start=1)
    ]
    what = "\n".join(["The (move, score, depth) merged from these, listed from depth 1:", *rows])
    merged = merge(reports)
    expect((merged.move, merged.score, merged.depth), expected, what, hint=hint)


def test_moves_are_dealt_like_cards():
    def hint(shares):
        in_runs = len(shares) == 3 and list(chain(*shares)) == [7, 6, 5, 4, 3, 2, 1]
        return in_runs and "These are runs, which give one worker the likely moves. Deal in turn."

    shares = split([7, 6, 5, 4, 3, 2, 1], 3)
    expect(shares, [[7, 4, 1], [6, 3], [5, 2]], "Moves 7 down to 1, for three workers", hint=hint)


def test_one_worker_gets_every_move_and_the_list_is_left_alone():
    moves = [C, A, B]
    expect(split(moves, 1), [[C, A, B]], "The shares for one worker")
    expect(moves, [C, A, B], "The list of moves afterwards", hint="Read it without changing it.")


@pytest.mark.parametrize(("moves", "shares"), [([A, B], [[A], [B]]), ([], [])])
def test_no_share_is_empty(moves, shares):
    def hint(found):
        return [] in found and "To a player, no moves means all. Leave the spare workers out."

    expect(split(moves, 4), shares, f"The shares of {moves} for four workers", hint=hint)


def test_the_highest_score_wins_and_the_earliest_share_wins_a_tie():
    reports = [report((A, -9)), report((B, -2)), report((C, -2))]
    hint = {
        (A, -9, 1): "Every score is for the same side, so take the highest.",
        (C, -2, 1): "In a tie, keep the earlier share.",
    }
    expect_merged(reports, (B, -2, 1), hint)


def test_a_deeper_score_is_not_compared_with_a_shallower():
    reports = [report((A, 5), (A, 3)), report((B, 4), (B, -1), (B, 8))]
    expect_merged(reports, (A, 3, 2), dict.fromkeys([(B, 8, 2), (B, 8, 3)], SAME_DEPTH))


def test_the_move_comes_from_the_same_depth_as_its_score():
    reports = [report((A, 9), (A, 1)), report((B, 4), (C, 6), (D, 2))]
    hint = {
        (D, 6, 2): "The score is from depth 2, but the move is the share's last.",
        (D, 2, 2): "This move and score are from depth 3, which one share never finished.",
    }
    expect_merged(reports, (C, 6, 2), hint)


def test_a_proven_win_counts_however_deep_it_was_found():
    reports = [report((A, 900)), report((B, 0), (B, 0), (C, WIN - 3))]
    hint = {
        (A, 900, 1): "A share whose last choice `is_proven` puts that one forward.",
        (C, WIN - 3, 3): "The depth to report is the one that the unproven shares finished.",
    }
    expect_merged(reports, (C, WIN - 3, 1), hint)


def test_a_proven_loss_overrules_the_hopes_of_earlier_depths():
    reports = [report((A, -300)), report((B, 500), (B, 2 - WIN))]
    hint = {(B, 500, 1): "That 500 is out of date, because the share has since proven a loss."}
    expect_merged(reports, (A, -300, 1), hint)


@pytest.mark.parametrize("score", [2 - WIN, 0], ids=["a loss", "a draw"])
def test_a_share_that_stopped_early_with_a_proof_does_not_hold_the_others_back(score):
    reports = [report((A, score), exact=True), report((B, 1), (C, 2), (D, 3))]
    hint = {(B, 1, 1): "Leave proven shares out when you look for the depth."}
    expect_merged(reports, (D, 3, 3), hint)


def test_when_every_share_is_proven_the_best_proof_wins():
    reports = [report((A, 0), (A, 0), (A, WIN - 3)), report((B, 0), (B, 4 * WIN - 2))]
    keep = "With no depth to agree on, keep the winner's."
    hint = {(B, 4 * WIN - 2, depth): keep for depth in (0, 3)}
    expect_merged(reports, (B, 4 * WIN - 2, 2), hint)


def test_the_nodes_are_all_that_every_share_searched():
    merged = merge([report((A, 1)), report((B, 0), (B, 0), (B, 0))])
    hint = {
        700: "Counts run on from depth to depth, so take only the last of each share.",
        100: "That is one share's count. You must add up the last of each share.",
        200: "Deeper searches cost nodes too, so add up the last of each share.",
    }
    expect(merged.nodes, 400, "The nodes of shares that ended on 100 and on 300", hint=hint)


def test_the_result_is_exact_only_if_every_share_is():
    won, drawn = report((A, WIN - 1), exact=True), report((B, 0), exact=True)
    hint = {True: "A share that is not solved may hold a bigger win."}
    expect(merge([won, report((B, 0))]).exact, False, "`exact`, with one share open", hint=hint)
    expect(merge([won, drawn]).exact, True, "`exact`, with both shares solved")


@pytest.mark.parametrize("workers", [2, 3, 20])
def test_a_split_search_scores_as_a_whole_one_does(workers):
    game = othello(moves="f5 d6 c3 d3 c4 f4")
    reports = []
    for share in split(game.legal_moves(), workers):
        reports.append([])
        choice_of("deepening", game, depth=3, root_moves=tuple(share), report=reports[-1].append)
    whole = choice_of("deepening", game, depth=3)
    expect(merge(reports).score, whole.score, f"The score from {workers} workers", game)
