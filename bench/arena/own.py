"""Seats one of our own players, compiled."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bench.arena.seat import Contender, Fault, LineSeat, Reply, Seat
from bench.registry import ROOT
from coursekit.build.compile.native import native_tree
from coursekit.model.files import read_folder
from engine.match import Opening

PROGRAM = Path(__file__).with_name("own_process.py").read_text(encoding="utf-8")
PYTHON = (sys.executable, "-E", "-S")


@cache
def compiled_engine() -> Path:
    """Return a folder named by the engine's content. Edits made during a run do not reach it."""
    return native_tree(read_folder(ROOT, "engine"))


@dataclass(frozen=True)
class Own(Contender):
    """One of the engine's players: the strongest, unless another is named."""

    player: str | None = None
    evaluation: str | None = None
    depth: int | None = None

    def identity(self) -> str:
        return compiled_engine().name

    def sit(self, opening: Opening, time_ms: float) -> Seat:
        settings = {"evaluation": self.evaluation, "depth": self.depth, "time_ms": time_ms}
        terms = {
            "game": opening.game_name,
            "position": opening.position,
            "moves": opening.moves,
            "player": self.player,
            "settings": {**settings, "seed": opening.seed},
        }
        seat = OwnSeat([*PYTHON, "-c", PROGRAM], compiled_engine())
        try:
            seat.ask(json.dumps(terms))
        except Fault:
            seat.close()
            raise
        return seat


class OwnSeat(LineSeat):
    def move(self, moves: Sequence[str]) -> Reply:
        return Reply(*json.loads(self.ask(json.dumps(moves))))
