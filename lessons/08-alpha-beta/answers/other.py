"""Lesson 08's exercises, solved another way. The tests must accept these too."""

from engine.scores import INFINITY


class AlphaBeta:
    def score(self, game, depth, plies, alpha, beta):
        # "Fail-hard": a bound is always the edge of the window.
        self.nodes += 1
        if game.is_over():
            return game.final_score(plies)
        if not depth:
            return self.evaluation.score(game)
        for move in game.legal_moves():
            game.play(move)
            score = -self.score(game, depth - 1, plies + 1, -beta, -alpha)
            game.undo()
            if score >= beta:
                return beta
            alpha = max(alpha, score)
        return alpha

    def best(self, game, moves, depth):
        scores = []
        for move in moves:
            game.play(move)
            scores.append(-self.score(game, depth - 1, 1, -INFINITY, -max([-INFINITY, *scores])))
            game.undo()
        self.nodes += 1
        return moves[scores.index(max(scores))], max(scores)
