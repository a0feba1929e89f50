"""Lesson 10's exercises, solved another way. The tests must accept these too."""

from engine.chess.pieces import BISHOP, KNIGHT, QUEEN, ROOK
from engine.chess.tapered import FULL_PHASE
from engine.search.ordering import NO_MOVE


class Quiescence:
    def score(self, game, plies, alpha, beta):
        # "Fail-hard": a bound is always the edge of the window.
        calm, picker = not game.in_check(), self.pickers[plies]
        if calm:
            alpha = max(alpha, self.evaluation.score(game))
        left = picker.fill(game, calm, NO_MOVE) if alpha < beta else 0
        while left and alpha < beta:
            move, left = picker.pop(), left - 1
            if not (calm and game.promise(move) < 0):
                alpha = max(alpha, self.score_move(game, move, plies, alpha, beta))
        return min(alpha, beta)


def phase(board):
    missing = FULL_PHASE
    for kind, weight in ((KNIGHT, 1), (BISHOP, 1), (ROOK, 2), (QUEEN, 4)):
        missing -= weight * board.by_kind[kind].bit_count()
    return FULL_PHASE - max(missing, 0)


def blend(middlegame, endgame, phase):
    return endgame + (middlegame - endgame) * phase // FULL_PHASE
