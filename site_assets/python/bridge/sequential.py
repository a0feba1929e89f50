"""Runs sequential tests, for the figures of lesson 19."""

from engine import rehearsal, sprt

from . import progress


def walk(games: str | float, seed: int, most: int, elo0: float, elo1: float) -> dict[str, object]:
    """Test real games, a letter each, or made-up ones with that true lead."""
    if isinstance(games, str):
        points = iter(["LDW".index(mark) / 2 for mark in games])
    else:
        points = rehearsal.made_up_points(games, seed, most)
    steps = list(sprt.follow(points, elo0, elo1))
    return {"steps": steps, "verdict": sprt.verdict(steps[-1][1]), "bound": sprt.BOUND}


def peek(lead: float, seeds: list[int], games: int, elo1: float) -> None:
    for seed in seeds:
        progress.report(rehearsal.three_ways(lead, seed, games, elo1))
