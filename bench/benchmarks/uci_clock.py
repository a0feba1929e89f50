"""`uci-clock`: sudden-death games of the UCI engine against itself.

`uci-clock` plays thirty games with the compiled engine. Each side has 1, 2 or 5 seconds, with no
increment. The referee's own delays are charged to the engine.
"""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bench.arena.openings import seeded_openings
from bench.arena.own import compiled_engine
from bench.progress import Progress, Record
from bench.registry import Benchmark, Figure, Values
from coursekit.arena.referee import Pairing
from coursekit.arena.runner import play
from coursekit.arena.seat import Reply
from coursekit.arena.uci import Uci, UciSeat
from coursekit.model.errors import CourseError
from engine.match import Opening
from engine.player import Settings

GAMES = 30
SECONDS = (1.0, 2.0, 5.0)  # For all of one side's moves. The games take these in turn.
START = (
    "import runpy, sys; sys.path[0] = sys.argv.pop(1); runpy.run_module('engine', {}, '__main__')"
)


@dataclass(frozen=True)
class OnClock(Uci):
    """The time in its settings is for a whole game."""

    def sit(self) -> "ClockSeat":
        return ClockSeat(self)


class ClockSeat(UciSeat):
    def begin(self, opening: Opening) -> None:
        super().begin(opening)
        self.left_ms = self.entrant.settings.time_ms or 0

    def move(self, moves: Sequence[str]) -> Reply:
        left, started = max(1, int(self.left_ms)), time.perf_counter()
        self.go = f"go wtime {left} btime {left}"
        reply = super().move(moves)
        self.left_ms -= (time.perf_counter() - started) * 1000
        return reply


def sudden_death(opening: Opening, seconds: float) -> Record:
    command = (sys.executable, "-E", "-S", "-c", START, compiled_engine(), "uci")
    engine = OnClock("the UCI engine", command, Settings(time_ms=seconds * 1000))
    [played] = play([Pairing(opening, (engine, engine))])
    if played.forfeited is not None:
        raise CourseError(played.outcome.reason)
    used = max(sum(turn.ms for turn in played.turns if turn.side == side) for side in (0, 1))
    return {"moves": played.moves, "left_ms": seconds * 1000 - used}


def measure(count: int = GAMES) -> Values:
    openings = seeded_openings("chess", count)
    progress = Progress("uci-clock", compiled_engine().name, openings, SECONDS)
    print(f"The games are kept in {progress.folder}", file=sys.stderr)
    games = []
    for number, opening in enumerate(openings):
        seconds = SECONDS[number % len(SECONDS)]
        games.append(progress.part(str(number), partial(sudden_death, opening, seconds)))
        print(f"Game {number + 1} of {count}: {games[-1]['left_ms']:.0f} ms left", file=sys.stderr)
    return {
        "games": count,
        "longest": max(len(game["moves"]) for game in games),
        "least_ms": min(game["left_ms"] for game in games),
        "forfeits": sum(game["left_ms"] <= 0 for game in games),
    }


BENCHMARK = Benchmark(
    "uci-clock",
    measure,
    [
        Figure("games", "Games"),
        Figure("longest", "Plies in the longest game"),
        Figure("least_ms", "Fewest milliseconds left on a clock"),
        Figure("forfeits", "Losses on time", at_most=0),
    ],
    default=False,
)
