"""From the results of a match to a difference in strength, and how sure we can be of it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

# 95% of a bell curve lies within this many standard errors of its middle.
Z_95 = 1.96


@dataclass
class Tally:
    """One player's results against another."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def add(self, points: float) -> None:
        self.wins += points == 1
        self.draws += points == 0.5
        self.losses += points == 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1. Before any game it is a half."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5


class Rating(NamedTuple):
    """A lead in Elo points, with the two ends of its 95% interval. Any of them may be infinite."""

    elo: float
    low: float
    high: float

    def __str__(self) -> str:
        elo, low, high = (f"{number:+z.0f}" for number in self)
        return f"{elo} Elo (95% interval {low} to {high})"


def elo_difference(score: float) -> float:
    """Return the lead in Elo that is expected to earn this share of the points.

    A score of 1 or more gives infinity, and one of 0 or less gives minus infinity.
    """
    if score <= 0:
        return -math.inf
    if score >= 1:
        return math.inf
    return 400 * math.log10(score / (1 - score))


def standard_error(tally: Tally) -> float:
    """Return how far `tally.score` typically strays from what an endless match would give."""
    mean = tally.score
    squares = tally.wins * (1 - mean) ** 2 + tally.draws * (0.5 - mean) ** 2
    variance = (squares + tally.losses * mean**2) / tally.games
    return math.sqrt(variance / tally.games)


def estimate(tally: Tally) -> Rating:
    """Rate games that owe nothing to each other. For games in pairs, see pairs.py."""
    # Games that all end alike have no spread, which would pass for certainty. Two imagined wins
    # and two imagined losses keep the interval honest; in a long match they change little.
    padded = Tally(tally.wins + 2, tally.draws, tally.losses + 2)
    error = Z_95 * standard_error(padded)
    return Rating(
        elo_difference(tally.score),
        elo_difference(padded.score - error),
        elo_difference(padded.score + error),
    )
