"""Seats a chess program that speaks UCI."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from coursekit.arena.program import Program
from coursekit.arena.seat import Entrant, Reply, Seat
from coursekit.model.errors import CourseError
from engine.match import Opening
from engine.player import Settings
from engine.scores import WIN
from engine.search.limits import with_a_limit

FIGURE = re.compile(r"\b(depth|nodes|cp|mate|multipv)\s+([-+]?\d{1,18})\b")


@dataclass(frozen=True)
class Uci(Entrant):
    name: str
    command: tuple[str | Path, ...]
    settings: Settings
    """Its time, nodes and depth count."""
    patience: float = Entrant.patience
    options: tuple[tuple[str, object], ...] = ()
    """Names and values, for `setoption`."""

    def sit(self) -> "UciSeat":
        return UciSeat(self)

    def check(self, opening: Opening) -> None:
        if opening.game_name != "chess":
            raise CourseError(f"{self.name} cannot play {opening.game_name}: UCI is for chess")


class UciSeat(Seat):
    def __init__(self, entrant: Uci) -> None:
        super().__init__(Program(entrant.command))
        self.entrant = entrant
        self.greeted = False
        self.title = ""
        """What it calls itself, once a game has begun."""
        own = with_a_limit(entrant.settings)
        limits = {"movetime": own.time_ms, "nodes": own.nodes, "depth": own.depth}
        self.go = "go" + "".join(f" {key} {math.ceil(it)}" for key, it in limits.items() if it)

    def begin(self, opening: Opening) -> None:
        if not self.greeted:
            self.program.send("uci")
            while (line := self.program.read()) != "uciok":
                if line.startswith("id name "):
                    self.title = line.removeprefix("id name ")
            for name, value in self.entrant.options:
                self.program.send(f"setoption name {name} value {value}")
            self.greeted = True
        self.program.send("ucinewgame\nisready")
        while self.program.read() != "readyok":
            pass
        # Some small programs know no other start.
        usual = opening.position == opening.new_game().deal()
        self.position = "position " + ("startpos" if usual else f"fen {opening.position}")

    def move(self, moves: Sequence[str]) -> Reply:
        self.program.send(" ".join([self.position, *["moves"][: len(moves)], *moves]))
        self.program.send(self.go)
        nodes, score, depth = 0, None, 0
        while (words := self.program.read().split())[0] != "bestmove":
            info = " ".join(words).partition(" string ")[0] if words[0] == "info" else ""
            found = {key: int(value) for key, value in FIGURE.findall(info)}
            nodes = found.get("nodes", nodes)
            if found.get("multipv", 1) == 1 and found.keys() & {"cp", "mate"}:
                score = mate_score(found["mate"]) if "mate" in found else found["cp"]
                depth = found.get("depth", depth)
        return Reply("".join(words[1:2]), nodes, score, depth)


def mate_score(moves: int) -> int:
    return WIN - (2 * moves - 1) if moves > 0 else -WIN - 2 * moves
