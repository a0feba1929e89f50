"""Correction history: learn how far the evaluation is off with these pawns, and allow for it."""

from engine.chess.game import Chess
from engine.chess.pieces import PAWN
from engine.evaluation import Evaluation
from engine.game import Game
from engine.scores import PROVEN

SLOTS = 16381  # A prime, so that every pawn has a say in the remainder.
FINE = 256  # Errors are kept in such parts of a point.
LARGEST_ERROR = 120


class Corrected(Evaluation):
    """Its errors are kept from move to move. Each search puts its own evaluation in `plain`."""

    def __init__(self) -> None:
        self.plain = Evaluation()
        self.errors = [0] * 32762

    def slot(self, game: Chess) -> int:
        return game.board.by_kind[PAWN] % SLOTS * 2 + game.turn

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        return self.plain.score(game) + self.errors[self.slot(game)] // FINE

    def learn(self, game: Chess, depth: int, alpha: int, beta: int, searched: int) -> None:
        """Compare a search's score with the evaluation. A deeper search has more weight."""
        seen = self.score(game)
        is_loose = (searched <= alpha and searched > seen) or (searched >= beta and searched < seen)
        if is_loose or abs(searched) >= PROVEN:
            return
        slot = self.slot(game)
        error = max(-LARGEST_ERROR, min(searched - self.plain.score(game), LARGEST_ERROR))
        self.errors[slot] += (error * FINE - self.errors[slot]) * min(depth + 1, 16) // FINE
