"""Lesson 19: the sequential test."""

import math

from pytest import approx

from engine.pairs import SHARES, Pairs
from engine.sprt import (
    BOUND,
    add_pair,
    expected_score,
    follow,
    likeliest_chances,
    log_likelihood_ratio,
    verdict,
)
from lessons.support.checks import expect, explained, fail

# The page's example: one pair lost, two level and three won.
SIX_PAIRS = Pairs(1, 0, 2, 0, 3)
BY_HAND = math.log(27 / 16)
ZEROS = "Replace each count of 0 by UNSEEN, and turn the leads into scores."


def expect_near(got, wanted, what, hints=(), within=1e-6):
    """`hints` pairs each wrong result with the hint for its mistake."""
    __tracebackhide__ = True
    if got != approx(wanted, abs=within):
        hint = next((text for wrong, text in hints if got == approx(wrong, abs=within)), None)
        fail(what, hint=hint, details=[f"  expected: {wanted!r}", f"  got:      {got!r}"])


def test_a_pair_is_counted_by_the_sum_of_its_games():
    kinds = {(0, 0): 0, (0.5, 0): 1, (0, 0.5): 1, (0.5, 0.5): 2, (1, 0): 2, (0.5, 1): 3, (1, 1): 4}
    for games, kind in kinds.items():
        what = f"The counts after one pair, with the points {games}"
        with explained(TypeError, what, "Index a list with an int, and return Pairs(*counts)."):
            got = add_pair(Pairs(), *games)
        if not isinstance(got, Pairs):
            fail(what, hint="Return a Pairs.", details=[f"  got: {got!r}"])
        hint = kind and got.none == 1 and "There is a kind for each half point: double the sum."
        expect(got, Pairs(*(int(each == kind) for each in range(5))), what, hint=hint)


def test_the_earlier_pairs_are_kept():
    hint = {
        (0, 0, 0, 1, 0): "Start from the counts in `pairs`.",
        (5, 4, 3, 1, 1): "Add 1 to the count. Do not set it to 1.",
    }
    got = add_pair(Pairs(5, 4, 3, 2, 1), 1.0, 0.5)
    expect(got, Pairs(5, 4, 3, 3, 1), "Pairs(5, 4, 3, 2, 1), a win and a draw later", hint=hint)


def test_a_lead_of_400_is_odds_of_ten_to_one():
    hints = [
        (1 / 11, "That is the other player's share. Check the sign of the exponent."),
        (10, "Those are the odds. The share is odds / (odds + 1)."),
        (1 / (1 + math.exp(-1)), "Elo uses powers of 10, not of e."),
    ]
    expect_near(expected_score(400), 10 / 11, "The score for a lead of 400", hints)
    for lead, score in [(0, 0.5), (-800, 1 / 101), (20, 0.528751)]:
        expect_near(expected_score(lead), score, f"The score for a lead of {lead}")


def test_frequencies_that_have_the_right_average_are_not_tilted():
    pairs = Pairs(1, 2, 4, 2, 1)
    got = likeliest_chances(pairs, 0.5)
    hint = "Divide each count by the number of pairs."
    if max(map(abs, got)) > 1000:
        fail(f"The tilt ran to an end, giving {got}", hint="A sum above 0 needs more tilt.")
    what = "The chances for Pairs(1, 2, 4, 2, 1) at a score of 0.5"
    expect_near(got, [0.1, 0.2, 0.4, 0.2, 0.1], what, [(list(pairs), hint)], within=0.01)


def test_chance_moves_to_the_lost_pairs_when_the_score_is_lower_than_was_seen():
    """With a tilt of 1, the five divisors are 0.5, 0.75, 1, 1.25 and 1.5."""
    pairs = Pairs(2, 3, 4, 5, 6)
    hints = [([count / 20 for count in pairs], "Those are the frequencies. Return them tilted.")]
    what = "The chances for Pairs(2, 3, 4, 5, 6) at a score of 0.5"
    expect_near(likeliest_chances(pairs, 0.5), [0.2] * 5, what, hints, within=0.01)


def test_the_chances_add_up_to_one_and_average_the_score():
    for pairs in (Pairs(2, 3, 4, 5, 6), Pairs(9, 1, 1, 1, 1), Pairs(*[0.001] * 4, 50)):
        for score in (0.5, 0.25, 0.9):
            chances = likeliest_chances(pairs, score)
            mean = sum(chance * share for chance, share in zip(chances, SHARES, strict=True))
            what = f"The sum and the average of the chances for {list(pairs)} at {score}"
            if [sum(chances), mean] != approx([1, score], abs=1e-5):
                is_close = [sum(chances), mean] == approx([1, score], abs=0.01)
                hint = is_close and "That is close. Narrow the tilt down further."
                expect([sum(chances), mean], [1, score], what, hint=hint)


def test_six_pairs_give_the_ratio_that_you_worked_out_by_hand():
    what = "The ratio of Pairs(1, 0, 2, 0, 3), for 120 Elo against 0"
    with explained((ZeroDivisionError, ValueError), what, ZEROS):
        got = log_likelihood_ratio(SIX_PAIRS, 0, 120)
    hints = [
        (-BY_HAND, "The chance given elo1 goes on top."),
        (math.log10(27 / 16), "Use the natural logarithm, math.log."),
        (27 / 16, "That is the ratio itself. Return its logarithm."),
        (math.log(3 / 4), "Each kind of pair counts as often as it was seen."),
        (BY_HAND / 6, "That is the mean for a pair. Evidence adds up: use the counts."),
    ]
    expect_near(got, BY_HAND, what, hints, within=0.005)


def test_a_kind_of_pair_that_was_never_seen_is_still_possible():
    """Ten pairs won. Equal players could do that, if they lost both games half of the time."""
    what = "The ratio of Pairs(0, 0, 0, 0, 10), for 120 Elo against 0"
    got = log_likelihood_ratio(Pairs(two=10), 0, 120)
    expect_near(got, 10 * math.log(0.66614 / 0.5), what, [(0, ZEROS)], within=0.005)


def test_a_long_match_gets_the_ratio_that_fastchess_gives():
    pairs = Pairs(223, 9863, 21279, 10037, 246)
    what = f"The ratio of {list(pairs)}, for 2.5 Elo against 0.5"
    expect_near(log_likelihood_ratio(pairs, 0.5, 2.5), -3.07, what, within=0.01)


def test_the_test_ends_at_either_bound():
    hint = {
        (None, None, "H1"): "There is a lower bound too, at -BOUND.",
        ("H1", None, "H0"): "A high ratio is evidence for elo1, which is H1.",
        ("H0", "H0", "H1"): "Between the bounds, return None.",
    }
    got = [verdict(ratio) for ratio in (-3, 0, 3)]
    expect(got, ["H0", None, "H1"], "The verdicts at -3, 0 and 3", hint=hint)
    got = [verdict(ratio) for ratio in (-BOUND, -2.94, 2.94, BOUND)]
    hint = {(None,) * 4: "Reaching a bound exactly counts."}
    expect(got, ["H0", None, None, "H1"], "The verdicts at and just inside the bounds", hint=hint)


def test_a_match_stops_at_the_pair_that_decides():
    """Each pair won adds 0.287, and each pair lost takes off 0.404. The bounds are at 2.944."""
    for points, length, said in [(1, 11, "H1"), (0, 8, "H0")]:
        ratios = [ratio for _, ratio in follow([points] * 40, 0, 120)]
        what = f"The pairs played and the verdict, when every game earns {points}"
        expect((len(ratios), verdict(ratios[-1])), (length, said), what)
