"""The fit of ratings, against arithmetic and against simulated players of known strength."""

import math
import random
from itertools import combinations, pairwise
from statistics import fmean

import pytest

from coursekit.ratings import Series, fit
from coursekit.tournament.standings import Result, standings

TRUTH = {"a": 0, "b": 150, "c": 220, "d": 600, "e": 640, "f": 1000}
NAMES = list(TRUTH)
PAIRINGS = [*pairwise(NAMES), *zip(NAMES, NAMES[2:], strict=False)]


def chance(first, second):
    return 1 / (1 + 10 ** ((TRUTH[second] - TRUTH[first]) / 400))


def independent(rng, share):
    return (rng.random() < share) + (rng.random() < share)


def the_board_decides(rng, share):
    """Good luck in one game of a pair is bad luck in the other."""
    luck = rng.random()
    return (luck < share) + (1 - luck < share)


def both_end_alike(rng, share):
    return 2 * (rng.random() < share)


def tournament(rng, pair, openings):
    return [
        Series(first, second, seed, [pair(rng, chance(first, second)) for _ in range(openings)])
        for seed, (first, second) in enumerate(PAIRINGS)
    ]


def test_one_long_match_gives_the_textbook_lead_and_error():
    rated = fit([Series("new", "old", 0, [2] * 900 + [1] * 600 + [0] * 100)], "old")
    assert rated["old"] == (0, 0, 3200)
    assert rated["new"].elo == pytest.approx(400 * math.log10(3), abs=0.5)
    error = 1.96 * 400 / math.log(10) / math.sqrt(3200 * 0.75 * 0.25)
    assert rated["new"].error == pytest.approx(error, rel=0.01)


@pytest.mark.parametrize("openings", [5, 40])
@pytest.mark.parametrize("pair", [independent, the_board_decides, both_end_alike])
def test_the_intervals_hold_the_true_ratings_about_nineteen_times_in_twenty(pair, openings):
    rng = random.Random(1)
    fits = [fit(tournament(rng, pair, openings), "a") for _ in range(200)]
    held = [abs(each[n].elo - TRUTH[n]) <= each[n].error for each in fits for n in NAMES[1:]]
    assert 0.91 <= fmean(held) <= (0.98 if openings == 40 else 1)
    if openings == 40:
        assert fmean(each["f"].elo for each in fits) == pytest.approx(TRUTH["f"], abs=25)


def test_the_same_games_from_the_same_openings_add_no_certainty():
    match = Series("new", "old", 0, [2, 1, 0, 1, 2] * 40)
    once = fit([match], "old")["new"].error
    assert fit([match, match], "old")["new"].error == pytest.approx(once, rel=0.02)
    fresh = fit([match, match._replace(seed=1)], "old")["new"].error
    assert fresh == pytest.approx(once / math.sqrt(2), rel=0.02)


def test_a_clean_sweep_is_finite_and_uncertain_and_grows_with_its_length():
    short, long = (fit([Series("new", "old", 0, [2] * n)], "old")["new"] for n in (5, 500))
    assert short.elo == pytest.approx(400 * math.log10(11))
    assert long.elo == pytest.approx(400 * math.log10(1001))
    assert min(short.error, long.error) > 300


def test_players_that_nothing_joins_to_the_anchor_get_no_rating():
    matches = [Series("b", "a", 0, [1, 2]), Series("x", "y", 1, [1, 2])]
    assert set(fit(matches, "a")) == {"a", "b"}


def test_in_a_round_robin_the_intervals_hold_each_lead_over_the_average():
    rng, field = random.Random(2), NAMES[:3]
    average, held = fmean(TRUTH[name] for name in field), []
    for _ in range(200):
        matches = [
            Series(one, other, 0, [independent(rng, chance(one, other)) for _ in range(20)])
            for one, other in combinations(field, 2)
        ]
        rated = fit(matches, "a", centred=True)
        held += [abs(rated[n].elo - TRUTH[n] + average) <= rated[n].error for n in field]
    assert 0.92 <= fmean(held) <= 0.98
    assert fit(matches, "c", centred=True)["a"] == pytest.approx(rated["a"])


def test_a_tournament_from_one_opening_still_has_honest_errors():
    rng, names, games = random.Random(3), [f"equal {n}" for n in range(40)], []
    for both in combinations(names, 2):
        for sides in (both, both[::-1]):
            won = rng.randrange(2)
            games.append(Result(0, sides, 0, "", [], (won, 1 - won), (False, False), ""))
    textbook = 1.96 * 400 / math.log(10) / math.sqrt(78 * 0.25)
    assert fmean(row.error for row in standings(names, games)) == pytest.approx(textbook, rel=0.1)
