"""From a tournament's games to its standings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from coursekit.ratings import Series, fit


class Result(NamedTuple):
    """A game. Whatever comes in twos is by side."""

    number: int
    names: tuple[str, str]
    opening: int
    """The same for the two games of a pair, and for no others of those entrants."""
    start: str
    moves: Sequence[str]
    points: tuple[float, float]
    """Neither earns any if both forfeit."""
    forfeits: tuple[bool, bool]
    reason: str

    @property
    def result(self) -> str:
        return "-".join("1/2" if points == 0.5 else f"{points:g}" for points in self.points)


class Standing(NamedTuple):
    name: str
    points: float
    games: int
    forfeits: int
    elo: float | None
    """Its lead over the average entrant, once it has played an opening from both sides."""
    error: float | None

    def figures(self) -> list[str]:
        """Its points, games, forfeits and rating, as they are shown."""
        elo = "" if self.elo is None else f"{self.elo:+z.0f} ±\N{NO-BREAK SPACE}{self.error:.0f}"
        counts = [f"{self.games}", f"{self.forfeits}"]
        return [halves(self.points), *counts, elo.replace("-", "\N{MINUS SIGN}")]


def halves(points: float) -> str:
    return f"{points:.1f}".replace(".0", "").replace(".5", "½").removeprefix("0") or "0"


def standings(names: Sequence[str], games: Sequence[Result]) -> list[Standing]:
    """Rank the entrants by points, then by fewest forfeits, and then in the order given."""
    own: dict[str, list[tuple[float, bool]]] = {name: [] for name in names}
    for game in games:
        for name, points, forfeit in zip(game.names, game.points, game.forfeits, strict=True):
            own[name].append((points, forfeit))
    matches = _series(games)
    rated = fit(matches, matches[0].first, centred=True) if matches else {}
    rows = []
    for name, results in own.items():
        elo, error = rated[name][:2] if name in rated else (None, None)
        points, forfeits = sum(each for each, _ in results), sum(each for _, each in results)
        rows.append(Standing(name, points, len(results), forfeits, elo, error))
    return sorted(rows, key=lambda row: (-row.points, row.forfeits))


def _series(games: Sequence[Result]) -> list[Series]:
    """Each two entrants' whole pairs of games.

    Every pair counts as an observation, by a seed of its own. All share their openings, but a
    handful of openings would be too few to measure a spread by.
    """
    earned: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        if any(game.points):
            first, second = sorted(game.names)
            earned[first, second][game.opening].append(game.points[game.names.index(first)])
    matches: list[Series] = []
    for (first, second), openings in earned.items():
        if pairs := [sum(both) for _, both in sorted(openings.items()) if len(both) == 2]:
            matches.append(Series(first, second, len(matches), pairs))
    return matches
