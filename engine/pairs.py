"""A match counted in pairs of games, since the two games of an opening share their luck."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.elo import Z_95, Rating, elo_difference

# The share of the points that each kind of pair earns.
SHARES = (0, 0.25, 0.5, 0.75, 1)


class Pairs(NamedTuple):
    """How many pairs earned one player 0, ½, 1, 1½ and 2 points."""

    none: float = 0
    half: float = 0
    one: float = 0
    one_and_a_half: float = 0
    two: float = 0

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1. Before any pair it is a half."""
        earned = sum(count * share for count, share in zip(self, SHARES, strict=True))
        return earned / sum(self) if any(self) else 0.5

    @property
    def variance(self) -> float:
        """The mean squared distance of a pair's share from the score."""
        kinds = zip(self, SHARES, strict=True)
        return sum(count * (share - self.score) ** 2 for count, share in kinds) / (sum(self) or 1)

    def interval(self) -> tuple[float, float]:
        """Return the two ends of the score's 95% interval."""
        # Pairs that all end alike have no spread, which would pass for certainty. So imagine one
        # more, which is half a double win and half a double loss.
        padded = self._replace(none=self.none + 0.5, two=self.two + 0.5)
        error = Z_95 * math.sqrt(padded.variance / sum(padded))
        return max(0, padded.score - error), min(1, padded.score + error)

    def rating(self) -> Rating:
        return Rating(*map(elo_difference, (self.score, *self.interval())))


def count_pairs(points: Sequence[float]) -> Pairs:
    """Tally one player's points, given game by game. An unfinished pair does not count yet."""
    totals = [one + other for one, other in zip(points[::2], points[1::2], strict=False)]
    return Pairs(*(totals.count(2 * share) for share in SHARES))
