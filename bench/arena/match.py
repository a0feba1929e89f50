"""A match as a benchmark: each opening from both sides, resumed where it stopped."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from bench.arena.openings import FILES, read_openings, seeded_openings
from bench.arena.referee import play_game
from bench.arena.seat import Contender
from bench.progress import Progress, Record
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError
from engine.elo import Tally
from engine.match import Opening
from engine.pairs import count_pairs

# A game that the opponent spoils is void, and is played again from another opening.
ATTEMPTS = 3


def jobs() -> int:
    """Return how many games may run at once."""
    text = os.environ.get("JOBS") or "1"
    if not text.isdecimal() or int(text) < 1:
        raise CourseError(f"JOBS must be a number of games from 1 up, not {text!r}")
    return int(text)


def points(game: Record) -> float:
    """Return what we earned in a game that counts. A fault of our own loses it."""
    if game["at_fault"] is not None:
        return 0
    return 0.5 if game["winner"] is None else float(game["winner"] == game["our_side"])


def is_void(game: Record) -> bool:
    return game["at_fault"] not in (None, game["our_side"])


@dataclass(frozen=True)
class Match:
    name: str
    game: str
    ours: Contender
    theirs: Contender
    games: int = 100
    time_ms: float = 100

    def measure(self, book: Path | None = None) -> Values:
        wanted, at_once = ATTEMPTS * self.games // 2, jobs()
        listed = read_openings(self.game, book, wanted) if book else []
        openings = listed + seeded_openings(self.game, wanted - len(listed))
        programs = self.ours.identity(), self.theirs.identity()
        facts = self.theirs.facts()
        progress = Progress(self.name, self, programs, openings, at_once)
        print(f"The games are kept in {progress.folder}", file=sys.stderr)
        played: list[Record] = []
        tally = Tally()
        pool = ThreadPoolExecutor(at_once)
        try:
            for attempts in pool.map(partial(self.settle, progress, openings), range(self.games)):
                played += attempts
                tally.add(points(attempts[-1]))
                standing = f"+{tally.wins} ={tally.draws} -{tally.losses}"
                reason = attempts[-1]["reason"]
                print(f"Game {tally.games} of {self.games}: {standing} ({reason})", file=sys.stderr)
        finally:
            pool.shutdown(cancel_futures=True)
        counted = [game for game in played if not is_void(game)]
        return {
            **asdict(tally),
            **count_pairs([points(game) for game in counted]).rating()._asdict(),
            **facts,
            **effort(counted),
            "games": tally.games,
            "score": tally.score,
            "listed": sum(game["opening"] < len(listed) for game in counted),
            "jobs": at_once,
            "our_faults": sum(game["at_fault"] is not None for game in counted),
            "their_faults": len(played) - len(counted),
        }

    def settle(self, progress: Progress, openings: Sequence[Opening], number: int) -> list[Record]:
        """Play a game until it counts, and return every attempt."""
        side, attempts = number % 2, []
        for index in range(number // 2, len(openings), self.games // 2):
            game = progress.part(f"{index}-{side}", partial(self.play, openings[index], side))
            attempts.append({**game, "our_side": side, "opening": index})
            if not is_void(attempts[-1]):
                return attempts
            print(f"Game {number + 1} is void: {game['reason']}", file=sys.stderr)
        raise CourseError(
            f"game {number + 1} of {self.name} was void {ATTEMPTS} times ({game['reason']}):"
            f" to start again, delete {progress.folder}"
        )

    def play(self, opening: Opening, our_side: int) -> Record:
        sides = (self.theirs, self.ours) if our_side else (self.ours, self.theirs)
        return play_game(opening, sides, self.time_ms)


def effort(games: Sequence[Record]) -> dict[str, float]:
    """Return the time and the nodes that each program really spent on a move."""
    values = {}
    for who, offset in (("our", 0), ("their", 1)):
        sides = [(game, (game["our_side"] + offset) % 2) for game in games]
        times = [ms for game, side in sides for ms in game["times"][side]] or [0]
        values[f"{who}_ms"] = sum(times) / len(times)
        values[f"{who}_longest_ms"] = max(times)
        values[f"{who}_nodes"] = sum(game["nodes"][side] for game, side in sides) / len(times)
    return values


def match(
    name: str,
    game: str,
    ours: Contender,
    theirs: Contender,
    at_least: float | None = None,
    games: int = 100,
) -> Benchmark:
    """Declare a match at 100 ms a move, in which `ours` is to earn a share of the points."""
    against = theirs.title() and f" against {theirs.title()}"
    figures = [
        Figure("score", f"Score in {games} games{against}", "{:.1%}", at_least=at_least),
        Figure("wins", "Won"),
        Figure("draws", "Drawn"),
        Figure("losses", "Lost"),
        Figure("elo", "Lead in Elo", "{:+z.0f}"),
        Figure("low", "Its 95% interval, from", "{:+z.0f}"),
        Figure("high", "Its 95% interval, to", "{:+z.0f}"),
        Figure("our_ms", "Milliseconds a move"),
        Figure("their_ms", "The opponent's milliseconds a move"),
        Figure("our_nodes", "Nodes a move"),
        *[Figure("their_nodes", "The opponent's nodes a move")] * theirs.counts_nodes,
        Figure("listed", "Games from the openings in DATA"),
        Figure("jobs", "Games at a time"),
        Figure("our_faults", "Games lost by a crash, hang or illegal move", at_most=0),
        Figure("their_faults", "Games void by the opponent's fault"),
    ]
    measure = Match(name, game, ours, theirs, games).measure
    data = [FILES[game]] if game in FILES else []
    return Benchmark(name, measure, figures, default=False, data=data, data_is_optional=True)
