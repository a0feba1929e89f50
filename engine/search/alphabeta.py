"""Minimax that skips the moves which cannot change its answer."""

from engine.evaluation import Evaluation
from engine.game import Game
from engine.scores import INFINITY


class AlphaBeta:
    name = "alphabeta"

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.nodes = 0

    def score(self, game: Game, depth: int, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's minimax score, if that lies strictly between `alpha` and `beta`.

        Otherwise return a bound. A result of `alpha` or less means that the true score is no
        higher, and one of `beta` or more that it is no lower. The rest is as in `Minimax.score`.
        """
        self.nodes += 1
        if game.is_over():
            return game.final_score(plies)
        if depth == 0:
            return self.evaluation.score(game)
        best = -INFINITY
        for move in game.legal_moves():
            game.play(move)
            best = max(best, -self.score(game, depth - 1, plies + 1, -beta, -max(alpha, best)))
            game.undo()
            if best >= beta:
                break  # The opponent has something at least as good as allowing this position.
        return best

    def best(self, game: Game, moves: list[int], depth: int) -> tuple[int, int]:
        """Return the best of `moves` and its score. Among equals, the earliest wins."""
        self.nodes += 1
        best_move, alpha = moves[0], -INFINITY
        for move in moves:
            game.play(move)
            score = -self.score(game, depth - 1, 1, -INFINITY, -alpha)
            game.undo()
            # A score equal to alpha is only a bound: the move may really be far worse.
            if score > alpha:
                best_move, alpha = move, score
        return best_move, alpha
