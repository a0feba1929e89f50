"""What the network thinks a piece is worth where it stands: the score that goes when it does."""

from engine import bits
from engine.chess.board import Board
from engine.chess.neural import Neural
from engine.chess.pieces import KING


def piece_worths(network: Neural, board: Board) -> dict[int, int]:
    """Return each piece's worth to its owner, by its square. A king cannot be taken off."""
    whole, without, worths = network.opinion(board), Board(), {}
    for side in range(2):
        for square in range(64):
            if board.by_side[side] & bits.only(square) and board.kind_on[square] != KING:
                without.copy_from(board)
                without.toggle(side, board.kind_on[square], square)
                loss = whole - network.opinion(without)
                worths[square] = loss if side == board.turn else -loss
    return worths
