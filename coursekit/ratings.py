"""Fits ratings to many matches at once, by the Bradley-Terry model, with their errors."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ELO_PER_LOGIT = 400 / math.log(10)
Z_95 = 1.96
STEPS = 200

Numbers = NDArray[np.float64]


class Series(NamedTuple):
    """A match. Matches with one seed share their openings, in the same order."""

    first: str
    second: str
    seed: int
    pairs: Sequence[float]
    """The first player's points from each opening's two games: from 0 to 2."""


class Rated(NamedTuple):
    elo: float
    error: float
    """Half the width of the 95% interval of its lead over the anchor, or over the average."""
    games: int


def fit(matches: Sequence[Series], anchor: str, centred: bool = False) -> dict[str, Rated]:
    """Rate every player that a chain of matches joins to `anchor`.

    The anchor is at 0. If `centred`, the average of them all is.
    """
    joined = _joined_to(anchor, matches)
    matches = [match for match in matches if match.first in joined]
    others = sorted(joined - {anchor})
    # A row for each match, which turns the ratings into its first player's lead.
    leads = np.array(
        [[(name == match.first) - (name == match.second) for name in others] for match in matches],
        dtype=float,
    ).reshape(len(matches), len(others))
    imagined = _imagined_games(matches)
    games = np.array([2 * len(match.pairs) for match in matches]) + imagined
    points = np.array([sum(match.pairs) for match in matches]) + imagined / 2

    ratings = np.zeros(len(others))
    for _ in range(STEPS):  # Newton's method, with no step so long that it could overshoot.
        expected = 1 / (1 + np.exp(-leads @ ratings))
        inverse = np.linalg.inv(leads.T * (games * expected * (1 - expected)) @ leads)
        step = inverse @ leads.T @ (points - games * expected)
        longest = np.abs(leads @ step).max(initial=0)
        if longest < 1e-9:
            break
        ratings += step / max(1, longest)
    else:
        raise ArithmeticError("the ratings did not settle")

    # A row for each player, which turns the fitted ratings into the one that it is given.
    given = np.eye(len(joined))[:, 1:]
    if centred:
        given -= given.mean(axis=0)
    errors = Z_95 * np.sqrt(_variances(matches, leads, expected, imagined, inverse, given))
    played: Counter[str] = Counter()
    for match in matches:
        played.update(dict.fromkeys((match.first, match.second), 2 * len(match.pairs)))
    return {
        name: Rated(float(rating * ELO_PER_LOGIT), float(error * ELO_PER_LOGIT), played[name])
        for name, rating, error in zip([anchor, *others], given @ ratings, errors, strict=True)
    }


def _joined_to(anchor: str, matches: Sequence[Series]) -> set[str]:
    joined, before = {anchor}, 0
    while len(joined) > before:
        before = len(joined)
        for match in matches:
            if match.first in joined or match.second in joined:
                joined |= {match.first, match.second}
    return joined


def _imagined_games(matches: Sequence[Series]) -> Numbers:
    """The prior, which keeps a clean sweep finite.

    Each player gets one imagined game, half won and half lost, shared out among its matches.
    """
    count = Counter(name for match in matches for name in (match.first, match.second))
    return np.array([1 / count[match.first] + 1 / count[match.second] for match in matches])


def _variances(
    matches: Sequence[Series],
    leads: Numbers,
    expected: Numbers,
    imagined: Numbers,
    inverse: Numbers,
    given: Numbers,
) -> Numbers:
    """The sandwich estimate: add up the squares of how hard each opening pulls on a rating.

    Games from one opening are not independent. A board that favours one side gives each player
    a win, and so says less than two games would, but also brings less luck.
    """
    pulls: dict[tuple[int, int], Numbers] = defaultdict(lambda: np.zeros(len(given)))
    variances = np.zeros(len(given))
    for match, lead, share, extra in zip(matches, leads, expected, imagined, strict=True):
        influence = given @ (inverse @ lead)
        # The fit has bent towards each pair, which makes its surprise look smaller than it was.
        leverage = 2 * share * (1 - share) * (lead @ inverse @ lead)
        for opening, points in enumerate(match.pairs):
            pulls[match.seed, opening] += influence * (points - 2 * share) / (1 - leverage)
        variances += influence**2 * extra * (share**2 + (1 - share) ** 2) / 2
    return variances + sum(pull**2 for pull in pulls.values())
