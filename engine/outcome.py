"""How a game ended."""

from typing import NamedTuple


class Outcome(NamedTuple):
    winner: int | None
    """0 for the side that starts a game, 1 for the other, None for a draw."""
    reason: str

    @property
    def result(self) -> str:
        """The result as players write it, the starting side first."""
        return {0: "1-0", 1: "0-1", None: "1/2-1/2"}[self.winner]

    def points(self, side: int) -> float:
        """Return what `side` earned: 1 for a win, a half for a draw, 0 for a loss."""
        return 0.5 if self.winner is None else float(self.winner == side)
