"""What the referee needs from a program that plays, whichever protocol it speaks."""

import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from engine.match import Opening

# A program that is silent for so many seconds has hung. Mere slowness shows in the recorded times.
PATIENCE = 120.0


class Fault(Exception):
    """A program crashed, hung, or disagreed with the referee about the rules."""


class Reply(NamedTuple):
    move: str
    nodes: int = 0
    score: int | None = None


class Seat:
    """One program, running for one game."""

    def move(self, moves: Sequence[str]) -> Reply:
        """Answer the moves so far, which include the opening's."""
        raise NotImplementedError

    def confirm(self, moves: Sequence[str], winner: int | None) -> None:
        """Raise a Fault if the program does not agree that the game ended so."""

    def close(self) -> None:
        raise NotImplementedError


class Contender:
    """A program and its settings. Its `repr` is part of a match's terms."""

    counts_nodes = True

    def identity(self) -> str:
        """Get the program ready, and return a text that changes whenever the program does."""
        raise NotImplementedError

    def title(self) -> str:
        """Name an outside program with its version and level. It may quote `facts`, as `{key}`."""
        return ""

    def facts(self) -> dict[str, float]:
        """Return what only the installed program can tell, to be recorded with the result."""
        return {}

    def sit(self, opening: Opening, time_ms: float) -> Seat:
        raise NotImplementedError


@contextmanager
def watchdog(kill: Callable[[], None]) -> Iterator[None]:
    """Kill a program that outlasts our patience, and report the Fault that follows as a hang."""
    fired = threading.Event()

    def fire() -> None:
        fired.set()
        kill()

    timer = threading.Timer(PATIENCE, fire)
    timer.start()
    try:
        yield
    except Fault:
        if fired.is_set():
            raise Fault(f"gave no answer in {PATIENCE:g} seconds") from None
        raise
    finally:
        timer.cancel()


class LineSeat(Seat):
    """A program that answers each line with a line."""

    def __init__(self, command: Sequence[str | Path], folder: Path | None = None) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, cwd=folder, stdin=pipe, stdout=pipe, text=True, errors="replace"
        )

    def ask(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        with watchdog(self.process.kill):
            with suppress(BrokenPipeError):
                print(line, file=self.process.stdin, flush=True)
            for answer in self.process.stdout:
                if answer.strip():
                    return str(answer.strip())
            raise Fault(f"exited with status {self.process.wait()}")

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()
