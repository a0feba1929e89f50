"""Your own opinion of a chess position. Add whatever functions and tables you want."""

from engine import bits
from engine.chess import pieces
from engine.chess.game import Chess
from engine.chess.pieces import BISHOP, KING, PAWN, WHITE
from engine.evaluation import Evaluation
from engine.game import Game

VALUES = pieces.VALUES


def judge(game: Chess) -> int:
    """Say how good an unfinished game looks for the mover, in whole hundredths of a pawn."""
    board, total = game.board, 0
    is_ending = bits.count(board.occupied & ~board.by_kind[PAWN]) <= 8
    for side in range(2):
        worth, squares = 0, board.by_side[side]
        while squares:
            square = bits.lowest(squares)
            squares &= squares - 1
            kind, file = board.kind_on[square], square & 7
            rank = square >> 3 if side == WHITE else 7 - (square >> 3)
            central = min(file, 7 - file) + min(rank, 7 - rank)  # From 0 in a corner to 6.
            worth += VALUES[kind]
            if kind == PAWN:
                worth += 3 * rank * rank if is_ending else rank * min(file, 7 - file) * 2
            elif kind == KING:
                worth += 8 * central if is_ending else -12 * central
            elif kind <= BISHOP:
                worth += 20 + 7 * central
            else:
                worth += 2 * central
        total += worth if side == board.turn else -worth
    return total


class Homemade(Evaluation):
    name = "homemade"
    rank = 1

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        return judge(game)
