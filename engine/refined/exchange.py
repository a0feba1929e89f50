"""Static exchange evaluation: who gains if both sides keep taking on one square."""

from engine import bits
from engine.chess import moves, pieces
from engine.chess.board import Board
from engine.chess.pieces import KING, PAWN

VALUES = pieces.VALUES
PRICELESS = 10_000


def gain(board: Board, move: int) -> int:
    """Return the material that a move wins, or below 0 loses. Pins and promotions are ignored."""
    origin, target = moves.origin(move), moves.target(move)
    left = board.occupied ^ bits.only(origin)
    lost = reply(board, target, 1 - board.turn, board.kind_on[origin], left)
    return VALUES[board.kind_on[target]] - lost


def reply(board: Board, square: int, side: int, victim: int, left: int) -> int:
    """Return what `side` gains on a square, by taking with its cheapest piece or not at all.

    No move is played. A piece that has taken is struck from `left`, which uncovers those behind.
    """
    takers = board.attackers(square, side, left) & left
    if not takers:
        return 0
    if victim == KING:
        return PRICELESS
    kind = PAWN
    while not takers & board.by_kind[kind]:
        kind += 1
    left ^= bits.only(bits.lowest(takers & board.by_kind[kind]))
    return max(0, VALUES[victim] - reply(board, square, 1 - side, kind, left))
