"""Seeded matches on every core, as rows for a lesson's table."""

import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from engine.elo import Tally, estimate
from engine.match import play_pair, random_opening, read_entrant
from engine.player import Settings


@dataclass(frozen=True)
class Match:
    first: str
    second: str
    results: list[tuple[float, str]]
    """The first player's points in each game, and why the game ended."""

    def tally(self, games: int | None = None) -> Tally:
        tally = Tally()
        for points, _ in self.results[:games]:
            tally.add(points)
        return tally

    def row(self, label: str | None = None) -> dict[str, object]:
        return {"Match": label or f"{self.first} against {self.second}", **columns(self.tally())}

    def endings(self) -> dict[str, int]:
        return dict(Counter(reason for _, reason in self.results).most_common())


def signed(elo: float) -> str:
    text = f"{elo:+z.0f}" if math.isfinite(elo) else "+∞" if elo > 0 else "-∞"
    return text.replace("-", "\N{MINUS SIGN}")


def columns(tally: Tally) -> dict[str, object]:
    rating = estimate(tally)
    return {
        "Won": tally.wins,
        "Drawn": tally.draws,
        "Lost": tally.losses,
        "Score": f"{tally.score:.1%}",
        "Elo": signed(rating.elo),
        "95% interval": f"{signed(rating.low)} to {signed(rating.high)}",
    }


def pair(game_name: str, first: str, second: str, seed: int, index: int) -> list[tuple[float, str]]:
    entrants = read_entrant(first, Settings()), read_entrant(second, Settings())
    played = play_pair(random_opening(game_name, seed, index), *entrants)
    return [(points, game.reason()) for _, game, points in played]


def match(game_name: str, first: str, second: str, games: int, seed: int = 0) -> Match:
    """Play the very games that `python -m engine match` plays with these arguments."""
    with ProcessPoolExecutor() as pool:
        pairs = pool.map(partial(pair, game_name, first, second, seed), range(games // 2))
        return Match(first, second, [result for results in pairs for result in results])
