"""How to mate a king that has nothing left. Any such position is won, so fitting cannot say."""

from engine import bits
from engine.chess import pieces
from engine.chess.board import LIGHT_SQUARES, Board
from engine.chess.pieces import BISHOP, KING, KNIGHT, QUEEN, ROOK

VALUES = pieces.VALUES


def is_hunted(board: Board, side: int) -> bool:
    """Say whether a side has only its king, against pieces that can force a mate."""
    if board.by_side[side] & ~board.by_kind[KING]:
        return False
    light, dark = board.by_kind[BISHOP] & LIGHT_SQUARES, board.by_kind[BISHOP] & ~LIGHT_SQUARES
    helpers = (light != 0) + (dark != 0) + (board.by_kind[KNIGHT] != 0)
    return helpers >= 2 or board.by_kind[ROOK] | board.by_kind[QUEEN] != 0


def progress(board: Board, side: int) -> int:
    """Return more for more material, for the kings being close, and for `side` being cornered."""
    hunted, hunter = board.king(side), board.king(1 - side)
    file, rank = hunted & 7, hunted >> 3
    score = -20 * (abs(file - (hunter & 7)) + abs(rank - (hunter >> 3)))
    score += 10 * (abs(2 * file - 7) + abs(2 * rank - 7))
    for kind in range(KING):
        score += VALUES[kind] * bits.count(board.by_kind[kind])
    if not board.by_kind[ROOK] | board.by_kind[QUEEN] and bits.count(board.by_kind[BISHOP]) == 1:
        # A lone bishop mates only in a corner of its own colour, far from the other diagonal.
        is_light = board.by_kind[BISHOP] & LIGHT_SQUARES != 0
        score += 60 * abs(file - rank if is_light else file + rank - 7)
    return score
