"""Enters Sunfish and Stockfish."""

import re
import sys
from dataclasses import dataclass

import chess.engine

from bench.arena.contender import Contender
from bench.arena.install import venv_python
from coursekit.arena.uci import Uci
from coursekit.build.cache import digest
from coursekit.model.errors import CourseError
from engine.player import Settings
from training.programs import system_program

SUNFISH = "sunfish==2026.1"


@dataclass(frozen=True)
class Sunfish(Contender):
    def title(self) -> str:
        return SUNFISH.replace("==", " ").title()

    def identity(self) -> str:
        return f"{venv_python(SUNFISH)} {sys.version}"

    def command(self) -> list[str]:
        python = venv_python(SUNFISH)
        return [str(python), str(python.with_name("sunfish-uci"))]

    def entrant(self, time_ms: float) -> Uci:
        return Uci("Sunfish", tuple(self.command()), Settings(time_ms=time_ms))


@dataclass(frozen=True)
class Stockfish(Contender):
    level: int
    """Its Skill Level. `UCI_Elo` would stand for another level in each version."""

    def title(self) -> str:
        return f"Stockfish {{version:g}} at Skill Level {self.level}"

    def facts(self) -> dict[str, float]:
        program = str(system_program("stockfish", "stockfish"))
        with chess.engine.SimpleEngine.popen_uci(program, timeout=Uci.patience) as engine:
            name = engine.id["name"]
        if not (version := re.match(r"Stockfish (\d+(\.\d+)?)", name)):
            raise CourseError(f"{name!r} has no version number: use a released Stockfish")
        return {"version": float(version[1])}

    def identity(self) -> str:
        return digest(system_program("stockfish", "stockfish").read_bytes())

    def entrant(self, time_ms: float) -> Uci:
        command = (system_program("stockfish", "stockfish"),)
        options = (("Threads", 1), ("Skill Level", self.level))
        return Uci("Stockfish", command, Settings(time_ms=time_ms), options=options)
