"""The client's commands, read by a thread of their own so that a search can be interrupted."""

import os
import threading
from collections import deque
from contextlib import suppress
from queue import SimpleQueue

END = "end of input"  # No word that a client sends can equal it.
NEED_NO_ANSWER = ("stop", "ponderhit", "debug", "register")
COMMANDS = ("uci", "isready", "ucinewgame", "setoption", "position", "go", "bench", "quit")


class Inbox:
    """Commands as lists of words. The last is [END]."""

    def __init__(self, descriptor: int) -> None:
        self.arrived: SimpleQueue[list[str]] = SimpleQueue()
        self.postponed: deque[list[str]] = deque()
        threading.Thread(target=self.read, args=(descriptor,), daemon=True).start()

    def read(self, descriptor: int) -> None:
        # A thread that waits in sys.stdin holds a lock, which Python needs in order to exit.
        rest = b""
        with suppress(OSError):
            while chunk := os.read(descriptor, 65536):
                *lines, rest = (rest + chunk).replace(b"\r", b"\n").split(b"\n")
                for line in lines:
                    self.deliver(line)
        self.deliver(rest)
        self.arrived.put([END])

    def deliver(self, line: bytes) -> None:
        words = line.decode("utf-8-sig", errors="replace").split()
        # The protocol asks that a command be obeyed even if unknown words come before it.
        start = next((at for at, word in enumerate(words) if word in COMMANDS + NEED_NO_ANSWER), 0)
        for command in filter(None, (words[:start], words[start:])):
            self.arrived.put(command)

    def take(self) -> list[str]:
        """Return the oldest command that has not been carried out, waiting for one if need be."""
        return self.postponed.popleft() if self.postponed else self.arrived.get()
