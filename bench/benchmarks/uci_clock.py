"""`uci-clock`: sudden-death games of the UCI engine against itself.

`uci-clock` plays thirty games with the compiled engine. Each side has 1, 2 or 5 seconds, with no
increment. python-chess is the client, and its own delays are charged to the engine.
"""

import sys
import time
from contextlib import ExitStack, closing
from functools import partial

from chess.engine import Limit

from bench.arena.chess_peers import UciSeat
from bench.arena.openings import seeded_openings
from bench.arena.own import PYTHON, compiled_engine
from bench.arena.referee import ChessRules
from bench.arena.seat import Fault
from bench.progress import Progress, Record
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError
from engine.match import Opening

GAMES = 30
SECONDS = (1.0, 2.0, 5.0)  # For all of one side's moves. The games take these in turn.


def play(opening: Opening, seconds: float) -> Record:
    rules, clocks = ChessRules(opening), [seconds, seconds]
    command = [*PYTHON, "-m", "engine", "uci"]
    with ExitStack() as stack:
        start = partial(UciSeat, command, opening.position, Limit(), folder=compiled_engine())
        seats = [stack.enter_context(closing(start())) for _ in clocks]
        while rules.outcome() is None and min(clocks) > 0:
            side, moves = rules.turn(), rules.moves()
            seats[side].limit = Limit(white_clock=clocks[0], black_clock=clocks[1])
            started = time.perf_counter()
            reply = seats[side].move(moves)
            clocks[side] -= time.perf_counter() - started
            if reply.move not in rules.legal_moves():
                raise Fault(f"played {reply.move!r}, which is not legal")
            rules.play(reply.move)
    return {"moves": rules.moves(), "left_ms": min(clocks) * 1000}


def measure(count: int = GAMES) -> Values:
    openings = seeded_openings("chess", count)
    progress = Progress("uci-clock", compiled_engine().name, openings, SECONDS)
    print(f"The games are kept in {progress.folder}", file=sys.stderr)
    games = []
    for number, opening in enumerate(openings):
        try:
            seconds = SECONDS[number % len(SECONDS)]
            games.append(progress.part(str(number), partial(play, opening, seconds)))
        except Fault as fault:
            raise CourseError(f"the UCI engine failed in game {number + 1}: {fault}") from None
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
