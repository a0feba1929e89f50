"""What the referee needs from something that plays, whichever protocol it speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from coursekit.arena.program import Program
from engine.match import Opening
from engine.player import Settings

START_SECONDS = 30.0


class Reply(NamedTuple):
    move: str
    nodes: int = 0
    score: int | None = None
    """For the mover, on the scale of engine/scores.py."""
    depth: int = 0


class Seat:
    """A running program, which plays one game after another. Any method may raise a Fault.

    The referee keeps the time, so a method may simply wait for `program.read()`.
    """

    def __init__(self, program: Program) -> None:
        self.program = program

    def begin(self, opening: Opening) -> None:
        """Get ready for a new game."""
        raise NotImplementedError

    def move(self, moves: Sequence[str]) -> Reply:
        """Answer the moves so far, which include the opening's."""
        raise NotImplementedError

    def confirm(self, moves: Sequence[str], winner: int | None) -> None:
        """Raise a Fault if the program does not agree that the game ended so."""


class Entrant:
    """Something that can play. Equal entrants take over each other's seats between games."""

    name: str
    patience: float = 120.0
    """The seconds after which a move is lost, as a hang or an overrun."""

    def sit(self) -> Seat:
        """Start the program, without waiting for it."""
        raise NotImplementedError

    def check(self, opening: Opening) -> None:
        """Raise a CourseError if it was asked for wrongly. A crash is left for the games."""


def patience_for(limits: Settings) -> float:
    """Allow enough for a busy machine, and for an engine that runs as Python."""
    if limits.time_ms:
        return 1 + 2 * limits.time_ms / 1000
    return 10 + limits.nodes / 1000 if limits.nodes else 30
