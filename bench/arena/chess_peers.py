"""Enters other people's chess programs."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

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
class Packaged(Contender):
    """A program from the system's packages."""

    name: str
    """What it calls itself, less its version."""
    package: str
    options: tuple[tuple[str, object], ...]
    terms: str = "at full strength"

    def title(self) -> str:
        return f"{self.name} {{version:.1f}} {self.terms}"

    def program(self) -> Path:
        return system_program(self.package, self.package)

    def facts(self) -> dict[str, float]:
        with chess.engine.SimpleEngine.popen_uci(str(self.program()), timeout=Uci.patience) as it:
            name = it.id["name"]
        if not (version := re.match(rf"{self.name} (\d+(\.\d+)?)", name)):
            raise CourseError(f"{name!r} has no version number: use a released {self.name}")
        return {"version": float(version[1])}

    def identity(self) -> str:
        return digest(self.program().read_bytes())

    def entrant(self, time_ms: float) -> Uci:
        return Uci(self.name, (self.program(),), Settings(time_ms=time_ms), options=self.options)


def stockfish(level: int) -> Packaged:
    """Stockfish at a Skill Level. `UCI_Elo` would stand for another level in each version."""
    options = (("Threads", 1), ("Skill Level", level))
    return Packaged("Stockfish", "stockfish", options, f"at Skill Level {level}")


GLAURUNG = Packaged("Glaurung", "glaurung", (("Threads", 1), ("OwnBook", "false")))
TOGA = Packaged("Toga II", "toga2", (("Number of Threads", 1), ("OwnBook", "false")))
