"""A match as a benchmark: each opening from both sides, resumed where it stopped."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import chess

from bench.arena.contender import Contender
from bench.arena.openings import FILES, read_openings, seeded_openings
from bench.progress import Progress, Record
from bench.registry import Benchmark, Figure, Values
from coursekit.arena.referee import Pairing, Played
from coursekit.arena.runner import paired, play
from coursekit.model.errors import CourseError
from engine.elo import Tally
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


def record_of(played: Played) -> Record:
    opening = played.pairing.opening
    if opening.game_name == "chess" and played.forfeited is None:
        audit(played)
    turns = [[turn for turn in played.turns if turn.side == side] for side in (0, 1)]
    return {
        "number": played.pairing.number,
        "our_side": played.pairing.number % 2,
        "start": opening.position,
        "moves": played.moves,
        "winner": played.outcome.winner,
        "reason": played.outcome.reason,
        "at_fault": played.forfeited,
        "times": [[turn.ms for turn in own] for own in turns],
        "nodes": [sum(turn.reply.nodes for turn in own) for own in turns],
    }


def audit(played: Played) -> None:
    """The referee has our own rules, so python-chess must agree with the moves and the result."""
    board = chess.Board(played.pairing.opening.position)
    for move in map(chess.Move.from_uci, played.moves):
        if not board.is_legal(move):
            raise CourseError(f"python-chess does not allow {move} in {board.fen()}")
        board.push(move)
    if board.result(claim_draw=True) != played.outcome.result:
        raise CourseError(f"python-chess does not see {played.outcome.reason} in {board.fen()}")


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
        ours, theirs = self.ours.entrant(self.time_ms), self.theirs.entrant(self.time_ms)
        played: list[Record] = []
        tally = Tally()
        for game in self.settle(progress, list(paired(openings, ours, theirs)), at_once):
            played.append(game)
            if is_void(game):
                print(f"A game is void: {game['reason']}", file=sys.stderr)
                continue
            tally.add(points(game))
            standing = f"+{tally.wins} ={tally.draws} -{tally.losses} ({game['reason']})"
            print(f"Game {tally.games} of {self.games}: {standing}", file=sys.stderr)
        counted = [game for game in played if not is_void(game)]
        counted.sort(key=lambda game: game["number"] % self.games)
        return {
            **asdict(tally),
            **count_pairs([points(game) for game in counted]).rating()._asdict(),
            **facts,
            **effort(counted),
            "games": tally.games,
            "score": tally.score,
            "listed": sum(game["number"] // 2 < len(listed) for game in counted),
            "jobs": at_once,
            "our_faults": sum(game["at_fault"] is not None for game in counted),
            "their_faults": len(played) - len(counted),
        }

    def settle(self, progress: Progress, pairings: list[Pairing], at_once: int) -> Iterator[Record]:
        """Yield every attempt. A void game's next one is a whole match further down the list."""
        due = pairings[: self.games]
        while due:
            again = []
            for game in resume(progress, due, at_once):
                yield game
                if is_void(game):
                    if game["number"] + self.games >= len(pairings):
                        raise CourseError(
                            f"a game of {self.name} was void {ATTEMPTS} times ({game['reason']}):"
                            f" to start again, delete {progress.folder}"
                        )
                    again.append(pairings[game["number"] + self.games])
            due = again


def resume(progress: Progress, pairings: Sequence[Pairing], at_once: int) -> Iterator[Record]:
    """Yield the games that an earlier run kept, and then play the others."""
    missing = []
    for pairing in pairings:
        if game := progress.kept(str(pairing.number)):
            yield game
        else:
            missing.append(pairing)
    with closing(play(missing, at_once)) as games:
        for played in games:
            yield progress.part(str(played.pairing.number), partial(record_of, played))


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
