"""The sequential probability ratio test: play on until the games tell two leads in Elo apart."""

import math
from collections.abc import Iterable, Iterator

from engine.pairs import SHARES, Pairs

# How often the test may pick one lead when the other is the true one.
ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
# A kind of pair that has not been seen is still possible, so it counts for this much.
UNSEEN = 0.001


def add_pair(pairs: Pairs, one: float, other: float) -> Pairs:
    """Return `pairs` with one more, in whose two games the player earned `one` and `other`.

    `Pairs` is a named tuple of five counts: the pairs that earned 0, ½, 1, 1½ and 2 points.
    """
    counts = list(pairs)
    counts[round(2 * (one + other))] += 1
    return Pairs(*counts)


def expected_score(elo: float) -> float:
    """Return the share of the points that a lead earns. It undoes `elo_difference`."""
    return 1 / (1 + math.pow(10, -elo / 400))


def likeliest_chances(pairs: Pairs, score: float) -> list[float]:
    """Return the chances of the five kinds of pair that fit `pairs` best, yet average `score`.

    No count is 0. A kind's frequency is its part of all the pairs, and its gap is its entry in
    SHARES less `score`. Its chance is `frequency / (1 + tilt * gap)`, with the one tilt that makes
    the sum of `chance * gap` zero. That lies strictly between `-1 / (1 - score)` and `1 / score`,
    and the sum falls as the tilt grows. Find it to twelve decimal places.
    """
    seen = [(count / sum(pairs), share - score) for count, share in zip(pairs, SHARES, strict=True)]
    low, high = -1 / (1 - score), 1 / score
    for _ in range(45):
        tilt = (low + high) / 2
        if sum(frequency * gap / (1 + tilt * gap) for frequency, gap in seen) > 0:
            low = tilt
        else:
            high = tilt
    return [frequency / (1 + tilt * gap) for frequency, gap in seen]


def log_likelihood_ratio(pairs: Pairs, elo0: float, elo1: float) -> float:
    """Return the evidence for a lead of `elo1` over one of `elo0`. Below 0, it is against.

    First replace each count of 0 by UNSEEN. Then each pair adds the natural logarithm of its
    kind's likeliest chance given `elo1`, divided by that given `elo0`.
    """
    pairs = Pairs(*(count or UNSEEN for count in pairs))
    chances0 = likeliest_chances(pairs, expected_score(elo0))
    chances1 = likeliest_chances(pairs, expected_score(elo1))
    kinds = zip(pairs, chances0, chances1, strict=True)
    return sum(count * math.log(chance1 / chance0) for count, chance0, chance1 in kinds)


def verdict(ratio: float) -> str | None:
    """Return "H1" from BOUND up, "H0" from -BOUND down, and None while the match must go on."""
    if abs(ratio) < BOUND:
        return None
    return "H1" if ratio > 0 else "H0"


def follow(points: Iterable[float], elo0: float, elo1: float) -> Iterator[tuple[Pairs, float]]:
    """Take a player's points game by game. Yield the pairs and their ratio, until a verdict."""
    games, pairs = iter(points), Pairs()
    for one, other in zip(games, games, strict=False):
        pairs = add_pair(pairs, one, other)
        ratio = log_likelihood_ratio(pairs, elo0, elo1)
        yield pairs, ratio
        if verdict(ratio):
            return
