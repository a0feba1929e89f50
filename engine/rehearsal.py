"""Made-up matches. Their true lead is known, so they show how often a way of judging is wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import sprt
from engine.pairs import Pairs
from engine.rng import SPAN, Generator

DRAWS = 0.3  # The share of the games that are drawn. It leaves room for a lead of 300 Elo.
MOST_GAMES = 20_000


class Finding(NamedTuple):
    is_stronger: bool
    games: int


def made_up_points(lead: float, seed: int, games: int) -> Iterator[float]:
    """Yield the points, game by game, of a player who is truly `lead` Elo ahead."""
    generator, wins = Generator(seed), sprt.expected_score(lead) - DRAWS / 2
    for _ in range(games):
        luck = generator.next() / SPAN
        yield 1 if luck < wins else 0.5 if luck < wins + DRAWS else 0


def by_interval(points: list[float], every: int) -> Finding:
    """Look after each `every` games, and stop as soon as the 95% interval is all above a half."""
    pairs = Pairs()
    for games in range(2, len(points) + 1, 2):
        pairs = sprt.add_pair(pairs, points[games - 2], points[games - 1])
        if games % every == 0 and pairs.interval()[0] > 0.5:
            return Finding(True, games)
    return Finding(False, len(points))


def by_test(points: Iterator[float], elo0: float, elo1: float) -> Finding:
    ratios = [ratio for _, ratio in sprt.follow(points, elo0, elo1)]
    return Finding(sprt.verdict(ratios[-1]) == "H1", 2 * len(ratios))


def three_ways(lead: float, seed: int, games: int, elo1: float) -> list[Finding]:
    """Judge one match by a look after `games`, by a look after every pair, and by the test."""
    planned = list(made_up_points(lead, seed, games))
    tested = by_test(made_up_points(lead, seed, MOST_GAMES), 0, elo1)
    return [by_interval(planned, games), by_interval(planned, 2), tested]
