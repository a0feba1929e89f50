"""Minimax for any game, in the form called negamax: every score is for the side to move."""

from engine.evaluation import Evaluation
from engine.game import Game
from engine.scores import INFINITY


class Minimax:
    name = "minimax"

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.nodes = 0

    def score(self, game: Game, depth: int, plies: int) -> int:
        """Return the mover's score if both sides play their best for `depth` more plies.

        The position lies `plies` moves below the root. Each call adds one to `self.nodes`.
        A finished game scores `game.final_score(plies)`, whatever depth is left.
        """
        self.nodes += 1
        if game.is_over():
            return game.final_score(plies)
        if depth == 0:
            return self.evaluation.score(game)
        best = -INFINITY
        for move in game.legal_moves():
            game.play(move)
            best = max(best, -self.score(game, depth - 1, plies + 1))
            game.undo()
        return best

    def best(self, game: Game, moves: list[int], depth: int) -> tuple[int, int]:
        """Return the best of `moves` and its score. Among equals, the earliest wins."""
        self.nodes += 1
        best_move, best_score = moves[0], -INFINITY
        for move in moves:
            game.play(move)
            score = -self.score(game, depth - 1, 1)
            game.undo()
            if score > best_score:
                best_move, best_score = move, score
        return best_move, best_score
