"""Passes what a reader prints to the page as it comes, up to a limit for each test."""

import io
from collections.abc import Callable

MOST_CHARACTERS = 4000
MOST_LINES = 100


class Output(io.StringIO):
    """Stands in for standard output. Text beyond the limit is dropped, so a flood costs nothing."""

    def __init__(self, send: Callable[[object], None]) -> None:
        super().__init__()
        self._send = send
        self.start_afresh()

    def start_afresh(self) -> None:
        self._waiting = ""
        self._characters = self._lines = 0
        self._cut = False

    def write(self, text: str) -> int:
        if self._cut or not text:
            return len(text)
        lines = text[: MOST_CHARACTERS - self._characters].splitlines(keepends=True)
        kept = "".join(lines[: MOST_LINES - self._lines])
        self._characters += len(kept)
        self._lines += kept.count("\n")
        self._waiting += kept
        self._cut = len(kept) < len(text)
        if self._cut or "\n" in kept:
            self._pass_on()
        return len(text)

    def flush(self) -> None:
        if self._waiting:
            self._pass_on()

    def _pass_on(self) -> None:
        self._send({"type": "output", "text": self._waiting, "cut": self._cut})
        self._waiting = ""
