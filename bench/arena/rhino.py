"""Seats GRhino, which speaks GTP. It must accept every move of a game, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass

from bench.arena.contender import Contender
from coursekit.arena.program import Fault, Program
from coursekit.arena.seat import Entrant, Reply, Seat
from coursekit.build.cache import digest
from engine.match import Opening
from training.programs import system_program

COLOURS = ("black", "white")


class GtpSeat(Seat):
    """Plays from the usual start, to which the opening is sent as moves."""

    def begin(self, opening: Opening) -> None:
        self.known = 0
        self.order("boardsize 8")
        self.order("clear_board")

    def order(self, command: str) -> str:
        self.program.send(command)
        answer = self.program.read()
        if not answer.startswith("="):
            raise Fault(f"answered `{command}` with `{answer}`")
        return answer[1:].strip().lower()

    def catch_up(self, moves: Sequence[str]) -> None:
        for ply in range(self.known, len(moves)):
            # GRhino passes by itself. After a false pass it would refuse the next move.
            if moves[ply] != "pass":
                self.order(f"play {COLOURS[ply % 2]} {moves[ply]}")
        self.known = len(moves)

    def move(self, moves: Sequence[str]) -> Reply:
        self.catch_up(moves)
        self.known += 1
        return Reply(self.order(f"genmove {COLOURS[len(moves) % 2]}"))

    def confirm(self, moves: Sequence[str], winner: int | None) -> None:
        self.catch_up(moves)
        score = self.order("final_score")
        if {"b": 0, "w": 1}.get(score[:1]) != winner:
            raise Fault(f"disputed the result, which it scores as {score}")


@dataclass(frozen=True)
class Rhino(Contender, Entrant):
    """GRhino without its book. Its level sets its depth: it has no clock."""

    level: int
    name = "GRhino"
    counts_nodes = False

    def title(self) -> str:
        return f"GRhino 0.16.1 at level {self.level}"

    def identity(self) -> str:
        return digest(system_program("gtp-rhino", "grhino").read_bytes())

    def entrant(self, time_ms: float) -> Entrant:
        return self

    def sit(self) -> Seat:
        program = system_program("gtp-rhino", "grhino")
        return GtpSeat(Program([program, "-l", str(self.level), "-b", "0"]))
