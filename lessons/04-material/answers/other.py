"""Lesson 04's exercises, solved another way. The tests must accept these too."""

from engine.chess.material import VALUES
from engine.chess.pieces import KING


def material(game):
    board, total = game.board, 0
    for square in range(64):
        for side, sign in ((game.turn, 1), (1 - game.turn, -1)):
            if board.by_side[side] >> square & 1 and board.kind_on[square] != KING:
                total += sign * VALUES[board.kind_on[square]]
    return total


def move_scores(game, evaluation):
    def after(move):
        game.play(move)
        try:
            return -(evaluation.score(game) if game.outcome() is None else game.final_score(1))
        finally:
            game.undo()

    return {move: after(move) for move in reversed(game.legal_moves())}
