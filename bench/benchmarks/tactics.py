"""`wac`, `mate-in-2`: the strongest chess player on puzzles, at a second each.

`wac` reads `chess/wac.epd` under DATA, and `mate-in-2` reads `chess/mate-in-2.epd`. The engine is
compiled, and starts each position with an empty table. Any `bm` move counts. Where a line has `dm`,
the score must also be a mate at that distance.
"""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chess

from bench.arena.own import Own
from bench.progress import Progress, Record
from bench.registry import Benchmark, Figure, Values
from coursekit.arena.program import Fault
from coursekit.model.errors import CourseError
from engine.match import Opening
from engine.scores import proven_result

TIME_MS = 1000


class Puzzle(NamedTuple):
    name: str
    position: str
    best_moves: list[str]
    mate_in: int | None

    def solved_by(self, move: str, score: int) -> bool:
        """A mate counts only if it is also announced at its true distance."""
        announced = self.mate_in is None or proven_result(score) == (1, 2 * self.mate_in - 1)
        return move in self.best_moves and announced


def read_puzzles(path: Path) -> list[Puzzle]:
    puzzles = []
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            board, fields = chess.Board.from_epd(line)
        except ValueError as error:
            raise CourseError(f"{path}:{number}: {error}") from None
        best, mate = fields.get("bm"), fields.get("dm")
        if not best or not isinstance(best, list):
            raise CourseError(f"{path}:{number}: expected a best move, like `bm Qg6;`")
        name, moves = str(fields.get("id", f"line {number}")), [move.uci() for move in best]
        puzzles.append(Puzzle(name, board.fen(), moves, mate if isinstance(mate, int) else None))
    if not puzzles:
        raise CourseError(f"{path} holds no position")
    return puzzles


def attempt(puzzle: Puzzle) -> Record:
    entrant = Own().entrant(TIME_MS)
    seat = entrant.sit()
    try:
        with closing(seat.program), seat.program.within(entrant.patience):
            seat.begin(Opening("chess", puzzle.position, (), 0))
            return seat.move([])._asdict()
    except Fault as fault:
        raise CourseError(f"the engine failed on {puzzle.name}: it {fault}") from None


def measure(path: Path) -> Values:
    puzzles = read_puzzles(path)
    progress = Progress(path.stem, Own().identity(), puzzles, TIME_MS)
    print(f"The answers are kept in {progress.folder}", file=sys.stderr)
    missed = nodes = 0
    for number, puzzle in enumerate(puzzles):
        reply = progress.part(str(number), partial(attempt, puzzle))
        nodes += reply["nodes"]
        if not puzzle.solved_by(reply["move"], reply["score"]):
            missed += 1
            found, best = f"{reply['move']} at {reply['score']}", " or ".join(puzzle.best_moves)
            print(f"Missed {puzzle.name}: played {found}, expected {best}", file=sys.stderr)
    count = len(puzzles)
    return {"positions": count, "solved": count - missed, "missed": missed, "nodes": nodes / count}


DETAILS = [Figure("positions", "Positions"), Figure("nodes", "Nodes a position")]
BENCHMARKS = [
    Benchmark(name, measure, [*DETAILS, target], default=False, data=[f"chess/{name}.epd"])
    for name, target in (
        ("wac", Figure("solved", "Positions solved", at_least=285)),
        ("mate-in-2", Figure("missed", "Mates missed", at_most=0)),
    )
]
