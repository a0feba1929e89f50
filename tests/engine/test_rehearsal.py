"""Made-up matches, and what lesson 19's page says of its examples."""

import math
import statistics

import pytest

from engine import rehearsal, sprt
from engine.pairs import Pairs
from lessons.support.games import chess, reply

MATE_IN_TWO = "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1"


@pytest.mark.parametrize(("lead", "score"), [(0, 0.5), (191, 0.75), (-191, 0.25)])
def test_made_up_games_have_the_lead_and_the_draws_asked_for(lead, score):
    points = [each for seed in range(10) for each in rehearsal.made_up_points(lead, seed, 1000)]
    assert statistics.fmean(points) == pytest.approx(score, abs=0.015)
    assert points.count(0.5) == pytest.approx(3000, abs=150)


def test_a_peek_stops_on_an_early_run_of_luck_that_one_look_never_sees():
    points = [1] * 20 + [0] * 20
    assert rehearsal.by_interval(points, 40) == (False, 40)
    assert rehearsal.by_interval(points, 2) == (True, 6)
    assert rehearsal.by_interval([1] * 40, 40) == (True, 40)


def test_the_pages_six_pairs_tilt_to_thirds_and_six_times_as_many_just_decide():
    chances = sprt.likeliest_chances(Pairs(1, 1e-9, 2, 1e-9, 3), 0.5)
    assert chances == pytest.approx([1 / 3, 0, 1 / 3, 0, 1 / 3], abs=1e-6)
    five, six = (sprt.log_likelihood_ratio(Pairs(n, 0, 2 * n, 0, 3 * n), 0, 120) for n in (5, 6))
    assert five < math.log(19) < six


def test_the_solver_misses_the_pages_mate_until_its_bets_are_switched_off():
    assert reply("solver", chess(MATE_IN_TWO), depth=4, hash_mb=1) == "Ne8"
    game = chess(MATE_IN_TWO)
    no_bets = "futility+reductions+null-move"
    assert reply("solver", game, depth=4, hash_mb=1, without=no_bets) == "Qg6"
    for move in game.legal_moves():
        game.play(move)
        assert reply("minimax", game, depth=1).endswith("#")
        game.undo()
        game.undo()
