"""What every player has in common: it takes a game, and returns a move with what that cost."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.errors import GameOverError, IllegalMoveError, InputError, quote
from engine.game import Game
from engine.scores import MAX_PLY

MAX_DEPTH = MAX_PLY // 2
MAX_HASH_MB = 1024


@dataclass(frozen=True)
class Choice:
    move: int
    score: int | None = None
    """For the mover. None from a player that does not judge positions."""
    depth: int = 0
    nodes: int = 0
    """How many positions the player looked at."""
    time_ms: float = 0.0
    pv: tuple[int, ...] = ()
    """The play that the player expects, from `move` on, as far as it kept track."""
    exact: bool = False
    """Whether the score is the game's true result rather than an estimate."""

    @property
    def nps(self) -> int:
        """Nodes a second."""
        return round(self.nodes * 1000 / self.time_ms) if self.time_ms else 0

    def as_json(self, game: Game) -> dict[str, object]:
        return {
            "move": game.move_text(self.move),
            "score": self.score,
            "depth": self.depth,
            "nodes": self.nodes,
            "time_ms": round(self.time_ms, 3),
            "nps": self.nps,
            "pv": [game.move_text(move) for move in self.pv or (self.move,)],
            "exact": self.exact,
        }


@dataclass(frozen=True)
class Settings:
    """How a player is asked to play. Each player uses the settings that mean something to it."""

    seed: int = 0
    depth: int | None = None
    time_ms: float | None = None
    nodes: int | None = None
    evaluation: str | None = None
    report: Callable[[Choice], None] | None = None
    """Told of the best move so far, by a player that improves on it as it thinks."""
    stop: Callable[[], bool] | None = None
    """Asked now and then, by a player with a clock, whether it should stop early."""
    root_moves: tuple[int, ...] = ()
    """The legal moves that a player with a clock may choose from. Empty means all of them."""
    hash_mb: int = 16
    """The size of the table, for a player that remembers positions."""
    without: str = ""
    """Search techniques to switch off, joined by +, to see what they are worth."""

    def __post_init__(self) -> None:
        if self.depth is not None and not 1 <= self.depth <= MAX_DEPTH:
            raise InputError(f"the depth must be from 1 to {MAX_DEPTH}, not {self.depth}")
        if not 1 <= self.hash_mb <= MAX_HASH_MB:
            raise InputError(f"the table must be from 1 to {MAX_HASH_MB} MB, not {self.hash_mb}")
        for name, limit in (("time", self.time_ms), ("number of nodes", self.nodes)):
            if limit is not None and not 0 < limit < 2**53:
                raise InputError(f"the {name} must be a positive number, not {quote(limit)}")


class Player:
    """A subclass lives in engine/players/, where the catalog finds it, and writes `choose`."""

    name = ""
    summary = ""
    # The stronger player has the higher rank. The strongest is the default.
    rank = 0
    # The games that it can play. None named means all of them.
    games: tuple[str, ...] = ()
    # Whether it can be told how deep to look.
    has_depth = False
    # Whether it stops by itself when its time or its nodes run out.
    has_clock = False

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()

    def prepare(self) -> None:
        """Do now whatever setting up would otherwise delay the next move."""

    def nodes_so_far(self) -> int:
        """Return what the move that is being chosen has cost. `settings.stop` may want to know."""
        return 0

    def choose(self, game: Game) -> Choice:
        """Pick one of the legal moves, of which there is at least one. Leave the game as it was."""
        raise NotImplementedError

    def move(self, game: Game) -> Choice:
        """Ask the player for its move, time it, and check that it kept to the rules."""
        legal, ply = game.legal_moves(), game.ply
        if not legal:
            raise GameOverError(f"there is no legal move: the game is over ({game.reason()})")
        started = time.perf_counter()
        choice = self.choose(game)
        elapsed = time.perf_counter() - started
        if game.ply != ply:
            raise IllegalMoveError(f"{self.name} must undo every move that it tries")
        if choice.move not in legal:
            raise IllegalMoveError(
                f"{self.name} chose {quote(choice.move)}, which is not one of game.legal_moves()"
            )
        return replace(choice, time_ms=elapsed * 1000)
