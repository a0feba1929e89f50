"""The options that a client may set: how each is announced, and how its value is read."""

from dataclasses import dataclass

from engine.errors import InputError, quote
from engine.player import MAX_HASH_MB, Settings


@dataclass(frozen=True)
class Spin:
    """An option that is a whole number."""

    name: str
    default: int
    least: int
    most: int

    def announcement(self) -> str:
        return f"{self.name} type spin default {self.default} min {self.least} max {self.most}"

    def read(self, text: str) -> int:
        if text.isdecimal() and len(text) < 10 and self.least <= int(text) <= self.most:
            return int(text)
        raise InputError(f"{self.name} must be from {self.least} to {self.most}, not {quote(text)}")


@dataclass(frozen=True)
class Unused:
    """An option that changes nothing. Some clients will not start an engine that lacks it."""

    name: str
    kind: str
    reason: str

    def announcement(self) -> str:
        return f"{self.name} type {self.kind}"


HASH = Spin("Hash", Settings().hash_mb, 1, MAX_HASH_MB)
OVERHEAD = Spin("Move Overhead", 20, 0, 5000)
MULTI_PV = Spin("MultiPV", 1, 1, 256)
SPINS = (HASH, OVERHEAD, MULTI_PV)
UNUSED = (
    Unused("Threads", "spin default 1 min 1 max 1024", "the search runs on one thread"),
    Unused("SyzygyPath", "string default <empty>", "the engine reads no endgame tables"),
    Unused("UCI_ShowWDL", "check default false", "the engine does not estimate its chances"),
)
OPTIONS: dict[str, Spin | Unused] = {each.name.lower(): each for each in SPINS + UNUSED}
