"""A game before it is replayed, after, and written out again."""

from typing import NamedTuple

from engine.game import Game


class Entry(NamedTuple):
    """One game of a file, found but not yet checked. Finding it plays no moves."""

    headers: dict[str, str]
    moves: str
    position: str | None = None
    fault: str = ""
    """Why it cannot be read. It is raised only if this game is chosen, so it stops no other."""


class Record(NamedTuple):
    """A game, and what was written about it."""

    game: Game
    headers: dict[str, str]
    comments: dict[int, str]
    """Each under the number of plies that were played before it."""


class Export(NamedTuple):
    name: str
    extension: str
    text: str
