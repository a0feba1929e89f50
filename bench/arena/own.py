"""Enters one of our own players, compiled."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bench.arena.contender import Contender
from bench.registry import ROOT
from coursekit.arena import own
from coursekit.build.compile.native import native_tree
from coursekit.model.files import read_folder
from engine.player import Settings


@cache
def compiled_engine() -> Path:
    """Return a folder named by the engine's content. Edits made during a run do not reach it."""
    return native_tree(read_folder(ROOT, "engine"))


@dataclass(frozen=True)
class Own(Contender):
    """One of the engine's players: the strongest, unless another is named."""

    player: str | None = None
    depth: int | None = None

    def identity(self) -> str:
        return compiled_engine().name

    def entrant(self, time_ms: float) -> own.Own:
        name = self.player or "our strongest player"
        settings = Settings(depth=self.depth, time_ms=time_ms)
        return own.Own(name, compiled_engine(), self.player, settings)
