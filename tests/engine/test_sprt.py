"""The sequential test, against published figures and by simulation."""

import random

import pytest

from engine.elo import elo_difference
from engine.pairs import Pairs
from engine.sprt import BOUND, log_likelihood_ratio, verdict


# The logistic pentanomial cases of fastchess's app/tests/sprt_test.cpp. It counts a win and a loss
# apart from two draws.
@pytest.mark.parametrize(
    ("pairs", "leads", "published"),
    [
        (Pairs(223, 9863, 20279 + 1000, 10037, 246), (0.5, 2.5), -3.07),
        (Pairs(871, 26175, 55003 + 980, 26678, 821), (0, 2), -4.98),
    ],
)
def test_the_ratio_is_the_one_that_fastchess_gives(pairs, leads, published):
    assert log_likelihood_ratio(pairs, *leads) == pytest.approx(published, abs=0.01)


def test_the_bounds_are_walds():
    assert [verdict(ratio) for ratio in (-2.95, -2.94, 2.94, 2.95)] == ["H0", None, None, "H1"]


@pytest.mark.parametrize("kind", range(5))
def test_a_few_pairs_that_end_alike_decide_nothing_and_many_do(kind):
    def ratio(count):
        return log_likelihood_ratio(Pairs(*(count * (it == kind) for it in range(5))), 0, 20)

    assert abs(ratio(10)) < BOUND
    assert verdict(ratio(500)) == ("H1" if kind > 2 else "H0")


@pytest.mark.parametrize(
    ("chances", "wrong"),
    [((0.1, 0.2, 0.4, 0.2, 0.1), "H1"), ((0.05, 0.1, 0.35, 0.3, 0.2), "H0")],
)
def test_it_errs_about_one_time_in_twenty(chances, wrong):
    lead, generator, errors = elo_difference(0.625), random.Random(1), 0
    for _ in range(500):
        counts = [0] * 5
        while not (said := verdict(log_likelihood_ratio(Pairs(*counts), 0, lead))):
            counts[generator.choices(range(5), chances)[0]] += 1
        errors += said == wrong
    assert 0.02 <= errors / 500 <= 0.07
