"""What a technique may ask of the search that uses it."""

from engine.game import Game


class Searcher:
    def score(self, game: Game, depth: int, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's score, or a bound on it, as `AlphaBeta.score` does."""
        raise NotImplementedError

    def score_moves(
        self, game: Game, depth: int, plies: int, alpha: int, beta: int, first: int, patience: int
    ) -> int:
        """Do the same by trying the moves, with no shortcut for this position itself."""
        raise NotImplementedError
