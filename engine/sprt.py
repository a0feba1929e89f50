"""The sequential probability ratio test: play on until the games tell two leads in Elo apart."""

import math

from engine.pairs import SHARES, Pairs

# How often the test may pick one lead when the other is the true one.
ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
# A kind of pair that has not been seen is still possible, so it counts for this much.
UNSEEN = 0.001


def expected_score(elo: float) -> float:
    """Return the share of the points that a lead earns. It undoes `elo_difference`."""
    return 1 / (1 + math.pow(10, -elo / 400))


def likeliest_chances(pairs: Pairs, score: float) -> list[float]:
    """Return the chances of the five kinds of pair that fit `pairs` best, yet average `score`."""
    # They are the frequencies seen, each divided by 1 + tilt * (share - score). More tilt moves
    # chance towards the lost pairs, so halving the range of tilts closes in on the right one.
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
    """Return the evidence for a lead of `elo1` over one of `elo0`. Below 0, it is against."""
    pairs = Pairs(*(count or UNSEEN for count in pairs))
    chances0 = likeliest_chances(pairs, expected_score(elo0))
    chances1 = likeliest_chances(pairs, expected_score(elo1))
    kinds = zip(pairs, chances0, chances1, strict=True)
    return sum(count * math.log(chance1 / chance0) for count, chance0, chance1 in kinds)


def verdict(ratio: float) -> str | None:
    """Return "H1" for `elo1`, "H0" for `elo0`, or None while the match must go on."""
    if abs(ratio) < BOUND:
        return None
    return "H1" if ratio > 0 else "H0"
