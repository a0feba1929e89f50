"""A program that is spoken to in lines, and that cannot keep anyone waiting."""

import math
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from coursekit.build.guarded import Guarded

LONGEST_LINE = 100_000
OUT_OF_TIME = "ran out of time"


class Fault(Exception):
    """A program crashed, hung, or broke the rules. The message follows the program's name."""


class Program:
    """What it writes to standard error is dropped. It does not outlive this process."""

    def __init__(
        self,
        command: Sequence[str | Path],
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._process = Guarded(
            command, cwd=folder, env=environment, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        self._deadline = math.inf
        self._killed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while not self._killed.wait(0.1):
            if time.monotonic() > self._deadline:
                self.kill()

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Kill the program, and raise a Fault, unless the block is done in time."""
        self._deadline = deadline = time.monotonic() + seconds
        try:
            yield
        except Fault:
            if time.monotonic() <= deadline:
                raise
        finally:
            self._deadline = math.inf
        if time.monotonic() > deadline:
            raise Fault(f"{OUT_OF_TIME}: no answer in {seconds:g} seconds")

    def send(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError):  # `read` will say what became of it.
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()

    def read(self) -> str:
        """Return the next line that is not blank."""
        assert self._process.stdout
        while line := self._process.stdout.readline(LONGEST_LINE):
            if text := line.decode(errors="replace").strip():
                return str(text)
        raise Fault(f"crashed: it exited with status {self._process.wait()}")

    def kill(self) -> None:
        """Any thread may call this. One that is reading then gets a Fault."""
        self._killed.set()
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
