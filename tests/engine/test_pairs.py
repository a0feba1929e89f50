import json
import math
import random
import statistics

import pytest

from bench.figures.matches import MARKS, columns
from engine.pairs import Pairs, count_pairs
from tests.engine.conftest import ROOT

POINTS = {mark: points for points, mark in MARKS.items()}


def test_games_are_counted_two_at_a_time_and_an_odd_one_waits():
    assert count_pairs([1, 0, 0.5, 0.5, 1, 0.5, 0, 0, 1]) == (1, 0, 2, 1, 0)
    assert count_pairs([1]).rating() == (0, -math.inf, math.inf)


def test_the_variance_is_that_of_the_pairs_shares():
    shares = [0, 0.25, 0.25, 0.5, 0.5, 0.5, 1]
    assert Pairs(1, 2, 3, 0, 1).variance == pytest.approx(statistics.pvariance(shares))


def test_lopsided_boards_give_a_narrow_interval():
    assert str(Pairs(0, 4, 88, 6, 2).rating()) == "+10 Elo (95% interval -5 to +26)"


@pytest.mark.parametrize("points", [[0, 0], [1, 0], [1, 0.5], [1, 1]])
def test_pairs_that_all_end_alike_do_not_pass_for_certainty(points):
    pairs = count_pairs(points * 10)
    low, high = pairs.interval()
    assert low <= pairs.score <= high and high - low > 0.15


@pytest.mark.parametrize("length", [10, 100])
@pytest.mark.parametrize("chances", [(1, 4, 6, 4, 1), (0, 4, 88, 6, 2), (1, 1, 12, 6, 80)])
def test_the_interval_holds_the_truth_about_nineteen_times_in_twenty(chances, length):
    numbers, covered = random.Random(1), 0
    truth = statistics.fmean(range(5), chances) / 4
    for _ in range(500):
        drawn = numbers.choices(range(5), chances, k=length)
        low, high = Pairs(*map(drawn.count, range(5))).interval()
        covered += low <= truth <= high
    assert 0.92 <= covered / 500 <= (0.985 if length == 100 else 1)


def test_the_match_command_counts_by_pairs(engine):
    printed = json.loads(
        engine(*["match", "filler", "greedy", "greedy", "--games", "10", "--json"]).stdout
    )
    assert printed["wins"] == printed["losses"] > 0
    assert (printed["low"], printed["high"]) == Pairs(one=5).rating()[1:]


def test_each_lessons_recorded_matches_are_quoted_with_their_intervals_by_pairs():
    for file in ROOT.glob("docs/data/[0-9]*.json"):
        data = json.loads(file.read_bytes())
        rows = [row for table in data.values() if isinstance(table, list) for row in table]
        for record in data.get("played", []):
            expected = columns([POINTS[mark] for mark in record["results"]]).items()
            quoted = [row for row in rows if isinstance(row, dict) and expected <= row.items()]
            assert quoted, (file.name, record["first"], record["second"])
