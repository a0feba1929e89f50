"""Seats Sunfish and Stockfish, through python-chess's UCI client."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

from bench.arena.install import venv_python
from bench.arena.seat import PATIENCE, Contender, Fault, Reply, Seat, watchdog
from coursekit.build.cache import digest
from coursekit.model.errors import CourseError
from engine.match import Opening
from training.programs import system_program

SUNFISH = "sunfish==2026.1"


class UciSeat(Seat):
    def __init__(
        self,
        command: Sequence[str | Path],
        position: str,
        limit: chess.engine.Limit,
        options: Mapping[str, int] | None = None,
        folder: Path | None = None,
    ) -> None:
        self.board, self.limit = chess.Board(position), limit
        self.info: chess.engine.InfoDict = {}
        try:
            self.engine = chess.engine.SimpleEngine.popen_uci(
                list(map(str, command)), timeout=PATIENCE, cwd=folder
            )
        except (chess.engine.EngineError, OSError) as error:
            raise Fault(f"did not start: {error!r}") from error
        with self.faults():
            self.engine.configure(options or {})
            self.engine.ping()

    @contextmanager
    def faults(self) -> Iterator[None]:
        with watchdog(self.close):
            try:
                yield
            except (chess.engine.EngineError, TimeoutError) as error:
                self.close()
                raise Fault(str(error) or "timed out") from error

    def move(self, moves: Sequence[str]) -> Reply:
        for move in moves[len(self.board.move_stack) :]:
            self.board.push_uci(move)
        with self.faults():
            played = self.engine.play(self.board, self.limit, info=chess.engine.INFO_BASIC)
        self.info = played.info
        return Reply(played.move.uci() if played.move else "0000", self.info.get("nodes", 0))

    def close(self) -> None:
        self.engine.close()


@dataclass(frozen=True)
class Sunfish(Contender):
    def title(self) -> str:
        return SUNFISH.replace("==", " ").title()

    def identity(self) -> str:
        return f"{venv_python(SUNFISH)} {sys.version}"

    def sit(self, opening: Opening, time_ms: float) -> UciSeat:
        python = venv_python(SUNFISH)
        command = [python, python.with_name("sunfish-uci")]
        return UciSeat(command, opening.position, chess.engine.Limit(time=time_ms / 1000))


@dataclass(frozen=True)
class Stockfish(Contender):
    level: int
    """Its Skill Level. `UCI_Elo` would stand for another level in each version."""

    def title(self) -> str:
        return f"Stockfish {{version:g}} at Skill Level {self.level}"

    def facts(self) -> dict[str, float]:
        program = str(system_program("stockfish", "stockfish"))
        with chess.engine.SimpleEngine.popen_uci(program, timeout=PATIENCE) as engine:
            name = engine.id["name"]
        if not (version := re.match(r"Stockfish (\d+(\.\d+)?)", name)):
            raise CourseError(f"{name!r} has no version number: use a released Stockfish")
        return {"version": float(version[1])}

    def identity(self) -> str:
        return digest(system_program("stockfish", "stockfish").read_bytes())

    def sit(self, opening: Opening, time_ms: float) -> UciSeat:
        command = [system_program("stockfish", "stockfish")]
        options = {"Threads": 1, "Skill Level": self.level}
        return UciSeat(command, opening.position, chess.engine.Limit(time=time_ms / 1000), options)
