"""Plays the seeded matches of the lessons and the ladder, and words their results."""

import json
import math
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import engine
from bench.figures import ledger, ordered
from bench.figures.twins import OrderedEntrant, confirm, stand_in
from coursekit.arena import runner
from coursekit.arena.own import Own
from coursekit.arena.referee import Pairing
from coursekit.build.cache import digest, entry
from coursekit.checking.fingerprint import signature
from coursekit.model.errors import CourseError
from engine.elo import Tally
from engine.match import random_opening, read_entrant
from engine.pairs import count_pairs
from engine.player import Settings

KEPT = entry("bench/seeded-matches", "")
MARKS = {1.0: "W", 0.5: "D", 0.0: "L"}

Pair = list[tuple[float, str]]


@dataclass(frozen=True)
class Match:
    game: str
    first: str
    second: str
    seed: int
    results: list[tuple[float, str]]
    """The first player's points in each game, and why the game ended."""

    @property
    def points(self) -> list[float]:
        return [points for points, _ in self.results]

    def tally(self, games: int | None = None) -> Tally:
        return tally_of(self.points[:games])

    def row(self, label: str | None = None) -> dict[str, object]:
        return {"Match": label or f"{self.first} against {self.second}", **columns(self.points)}

    def endings(self) -> dict[str, int]:
        return dict(Counter(reason for _, reason in self.results).most_common())

    def record(self) -> dict[str, object]:
        """The terms, and a letter for each game: the first player won, drew or lost it."""
        terms = {"game": self.game, "first": self.first, "second": self.second, "seed": self.seed}
        return {**terms, "results": "".join(MARKS[points] for points, _ in self.results)}


def signed(elo: float) -> str:
    text = f"{elo:+z.0f}" if math.isfinite(elo) else "+∞" if elo > 0 else "-∞"
    return text.replace("-", "\N{MINUS SIGN}")


def tally_of(points: Sequence[float]) -> Tally:
    return Tally(points.count(1), points.count(0.5), points.count(0))


def columns(points: Sequence[float]) -> dict[str, object]:
    """Word a match, given the first player's points in each game, a pair at a time."""
    tally, rating = tally_of(points), count_pairs(points).rating()
    return {
        "Won": tally.wins,
        "Drawn": tally.draws,
        "Lost": tally.losses,
        "Score": f"{tally.score:.1%}",
        "Elo": signed(rating.elo),
        "95% interval": f"{signed(rating.low)} to {signed(rating.high)}",
    }


def _entrant(game_name: str, text: str, stack: ExitStack) -> Own:
    """A player of the engine that this process has. It may think for as long as it needs."""
    entrant, tree = stand_in(game_name, text), Path(engine.__file__).parents[1]
    if not isinstance(entrant, OrderedEntrant):
        return Own(text, tree, entrant.name, entrant.settings, math.inf)
    copy = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    shutil.copytree(tree / "engine", copy / "engine")
    shutil.copy(ordered.__file__, copy / "engine/players")
    return Own(text, copy, ordered.OrderedPlayer.name, entrant.settings, math.inf)


def play_pairs(
    game_name: str, first: str, second: str, seed: int, indexes: Sequence[int]
) -> Iterator[tuple[int, Pair]]:
    """Yield each of these openings' numbers and results, as its second game ends."""
    ended: dict[int, tuple[float, str]] = {}
    with ExitStack() as stack:
        one, other = (_entrant(game_name, text, stack) for text in (first, second))
        pairings = (
            Pairing(random_opening(game_name, seed, index), sides, 2 * index + side)
            for index in indexes
            for side, sides in enumerate([(one, other), (other, one)])
        )
        games = runner.play(pairings, int(os.environ.get("JOBS") or 1))
        for pairing, _, outcome, forfeited in stack.enter_context(closing(games)):
            if forfeited is not None:
                raise CourseError(f"in {game_name}, {outcome.reason}")
            index, side = divmod(pairing.number, 2)
            ended[pairing.number] = outcome.points(side), outcome.reason
            if 2 * index in ended and 2 * index + 1 in ended:
                yield index, [ended.pop(2 * index), ended.pop(2 * index + 1)]


def play(game_name: str, first: str, second: str, games: int, seed: int = 0) -> Match:
    """Play the very games that `python -m engine match` plays with these arguments.

    Each pair of games is kept in the cache, until either player's signature changes.
    """
    confirm(game_name, first)
    confirm(game_name, second)
    entrants = [read_entrant(text, Settings()) for text in (first, second)]
    signatures = [signature(ledger.note(game_name, each.name, each.settings)) for each in entrants]
    opening = repr(random_opening(game_name, seed, 0))
    file = KEPT / f"{digest(first, second, *signatures, opening)}.jsonl"
    pairs = _kept(file)
    missing = [index for index in range(games // 2) if index not in pairs]
    KEPT.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as log:
        for index, results in play_pairs(game_name, first, second, seed, missing):
            pairs[index] = results
            print(f"\n{json.dumps([index, results])}", end="", file=log, flush=True)
    results = [result for index in range(games // 2) for result in pairs[index]]
    return Match(game_name, first, second, seed, results)


def match(game_name: str, first: str, second: str, games: int) -> Match:
    """Play a match that a lesson quotes. It is recorded with the lesson, and the ladder uses it."""
    played = play(game_name, first, second, games)
    ledger.matches.append(played.record())
    return played


def _kept(file: Path) -> dict[int, Pair]:
    pairs = {}
    for line in file.read_text(encoding="utf-8").splitlines() if file.exists() else ():
        with suppress(ValueError):  # An interrupted run may leave half a line.
            index, results = json.loads(line)
            pairs[index] = [(points, reason) for points, reason in results]
    return pairs
