"""Lesson 19's exercises, solved another way. The tests must accept these too."""

import math

from engine.pairs import SHARES, Pairs
from engine.sprt import BOUND, UNSEEN


def add_pair(pairs, one, other):
    name = {0: "none", 0.5: "half", 1: "one", 1.5: "one_and_a_half", 2: "two"}[one + other]
    return pairs._replace(**{name: getattr(pairs, name) + 1})


def expected_score(elo):
    return (1 + math.tanh(elo * math.log(10) / 800)) / 2


def likeliest_chances(pairs, score):
    # Newton's method, going only halfway to an end of the range if a step would leave it.
    gaps, tilt = [share - score for share in SHARES], 0.0
    for _ in range(200):
        pulls = [gap / (1 + tilt * gap) for gap in gaps]
        excess = sum(pairs[kind] * pulls[kind] for kind in range(5))
        step = excess / sum(pairs[kind] * pulls[kind] ** 2 for kind in range(5))
        if abs(step) < 1e-14:
            break
        tilt = max((tilt - 1 / (1 - score)) / 2, min(tilt + step, (tilt + 1 / score) / 2))
    return [pairs[kind] / sum(pairs) / (1 + tilt * gaps[kind]) for kind in range(5)]


def log_likelihood_ratio(pairs, elo0, elo1):
    padded = Pairs._make(max(count, UNSEEN) for count in pairs)
    total = 0.0
    for sign, elo in ((-1, elo0), (1, elo1)):
        for kind, chance in enumerate(likeliest_chances(padded, expected_score(elo))):
            total += sign * padded[kind] * math.log(chance)
    return total


def verdict(ratio):
    return [None, "H1", "H0"][(ratio >= BOUND) - (ratio <= -BOUND)]
