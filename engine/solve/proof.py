"""What a solve finds out, and what can be asked of whatever does the solving."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.game import Game
from engine.scores import WIN
from engine.search.clock import Clock, OutOfTimeError


class Proof(NamedTuple):
    """Where a move leads with perfect play, for the side that plays it."""

    margin: int
    line: tuple[int, ...]
    """The move, and as much of the perfect play after it as was worked out."""
    plies: int
    """In chess, exactly how far off the mate is. Elsewhere, the length of `line`."""

    @property
    def score(self) -> int:
        """The same result on the scale of scores.py."""
        sign = (self.margin > 0) - (self.margin < 0)
        return self.margin * WIN - sign * self.plies

    def verdict(self, game: Game) -> str:
        return game.score_text(self.score) if self.margin else "draws"


class Prover:
    """Works on one position until its clock runs out. What it does not prove, it leaves unsaid."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self.game, self.clock = game, clock
        # Told, in words, each time that more is known.
        self.tell: Callable[[str], None] = lambda news: None

    def best(self, moves: list[int]) -> Proof | None:
        """Prove which of `moves` is best. Even unfinished, it may put a better one first."""
        raise NotImplementedError

    def each(self, moves: list[int], found: Callable[[Proof], None]) -> None:
        """Pass `found` a proof for each of `moves`, as it comes."""
        raise NotImplementedError

    @contextmanager
    def while_time_lasts(self) -> Iterator[None]:
        """Leave the block quietly if the clock runs out, and put the game back in any case."""
        ply = self.game.ply
        try:
            yield
        except OutOfTimeError:
            pass
        finally:
            self.game.rewind(ply)
