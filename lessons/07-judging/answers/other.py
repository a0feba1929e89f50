"""Lesson 07's exercises, solved another way. The tests must accept these too."""

from engine import catalog
from engine.othello.board import C_SQUARES, CORNERS, X_SQUARES
from engine.othello.classic import C_WEIGHT, CORNER_WEIGHT, X_WEIGHT
from engine.othello.strong import neighbours
from engine.player import Choice
from engine.players.classic import DEFAULT_LEVEL
from engine.players.seeded import shuffled_moves
from engine.search.minimax import Minimax


def square_score(discs):
    weights = {CORNERS: CORNER_WEIGHT, C_SQUARES: C_WEIGHT, X_SQUARES: X_WEIGHT}
    return sum(weight * bin(discs & group).count("1") for group, weight in weights.items())


def classic_score(own, theirs):
    per_disc = 1 if (own | theirs).bit_count() >= 32 else -1
    mine, yours = (square_score(discs) + per_disc * discs.bit_count() for discs in (own, theirs))
    return mine - yours


class ClassicPlayer:
    def choose(self, game):
        depth, name = self.settings.depth, self.settings.evaluation
        if depth is None:
            depth = DEFAULT_LEVEL
        search, scores = Minimax(catalog.new_evaluation("othello", name or "classic")), {}
        for move in shuffled_moves(game, self.settings.seed):
            game.play(move)
            scores[move] = -search.score(game, depth - 1, 1)
            game.undo()
        best = max(scores, key=scores.get)
        return Choice(best, score=scores[best], depth=depth, nodes=search.nodes + 1)


def frontier(own, theirs):
    taken = own | theirs
    discs = [1 << square for square in range(64) if taken >> square & 1]
    return sum(disc for disc in discs if neighbours(disc) & ~taken)
