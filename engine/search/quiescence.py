"""Plays out the captures at the horizon, so that only quiet positions are judged."""

from engine.evaluation import Evaluation
from engine.game import Game
from engine.scores import INFINITY, MAX_PLY
from engine.search.clock import Clock
from engine.search.ordering import NO_MOVE
from engine.search.picker import Picker


class Quiescence:
    def __init__(self, evaluation: Evaluation, clock: Clock, pickers: list[Picker]) -> None:
        self.evaluation = evaluation
        self.clock = clock
        self.pickers = pickers

    def score(self, game: Game, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's score, or a bound as in alpha-beta, once the captures are over.

        The mover may stand pat, taking the evaluation as it is, or try any capture whose
        `game.promise` is not below 0. In check there is no standing pat, and every move is tried.
        """
        in_check = game.in_check()
        best = -INFINITY if in_check else self.evaluation.score(game)
        if best >= beta:
            return best
        picker = self.pickers[plies]
        for _ in range(picker.fill(game, not in_check, NO_MOVE)):
            move = picker.pop()
            if in_check or game.promise(move) >= 0:
                best = max(best, self.score_move(game, move, plies, max(alpha, best), beta))
                if best >= beta:
                    break
        return best

    def score_move(self, game: Game, move: int, plies: int, alpha: int, beta: int) -> int:
        """Play a move, count the node, score it for the side that played it, and undo it."""
        self.clock.tick()
        game.play(move)
        if game.is_over():
            score = -game.final_score(plies + 1)
        elif plies + 1 == MAX_PLY:
            score = -self.evaluation.score(game)
        else:
            score = -self.score(game, plies + 1, -beta, -alpha)
        game.undo()
        return score
