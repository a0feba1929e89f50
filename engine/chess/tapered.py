"""Judge a chess position by where the pieces stand, sliding from middlegame to endgame."""

from engine import bits
from engine.chess import piece_squares
from engine.chess.board import Board
from engine.chess.game import Chess
from engine.chess.pieces import BISHOP, KNIGHT, QUEEN, ROOK, WHITE
from engine.evaluation import Evaluation
from engine.game import Game

MIDDLEGAME = piece_squares.MIDDLEGAME_TABLES
ENDGAME = piece_squares.ENDGAME_TABLES
FULL_PHASE = 24


def phase(board: Board) -> int:
    """Return how much of the middlegame is left, from FULL_PHASE down to 0.

    A knight or bishop of either side counts 1, a rook 2 and a queen 4. Promotions cannot take
    the total above FULL_PHASE.
    """
    minors = bits.count(board.by_kind[KNIGHT] | board.by_kind[BISHOP])
    total = minors + 2 * bits.count(board.by_kind[ROOK]) + 4 * bits.count(board.by_kind[QUEEN])
    return min(total, FULL_PHASE)


def blend(middlegame: int, endgame: int, phase: int) -> int:
    """Mix two scores in proportion: all middlegame at FULL_PHASE, all endgame at 0. Round down."""
    return (middlegame * phase + endgame * (FULL_PHASE - phase)) // FULL_PHASE


def placement(game: Chess) -> int:
    """Return the weights of the mover's pieces less those of the opponent's."""
    board = game.board
    middlegame = endgame = 0
    for side in range(2):
        sign = 1 if side == board.turn else -1
        # The tables are White's. Flipping a square's three rank bits turns the board round.
        flip = 0 if side == WHITE else 56
        squares = board.by_side[side]
        while squares:
            square = bits.lowest(squares)
            squares &= squares - 1
            middlegame += sign * MIDDLEGAME[board.kind_on[square]][square ^ flip]
            endgame += sign * ENDGAME[board.kind_on[square]][square ^ flip]
    return blend(middlegame, endgame, phase(board))


class Tapered(Evaluation):
    name = "tapered"
    rank = 1

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        return placement(game)

    def weight_tables(self) -> dict[str, list[int]]:
        """Return each table less the piece's price, for drawing."""
        stages = {
            "middlegame": (piece_squares.MIDDLEGAME, piece_squares.MIDDLEGAME_TABLES),
            "endgame": (piece_squares.ENDGAME, piece_squares.ENDGAME_TABLES),
        }
        return {
            f"{name}, {stage}": [weight - pieces[kind].price for weight in tables[kind]]
            for kind, name in enumerate(piece_squares.PIECE_NAMES)
            for stage, (pieces, tables) in stages.items()
        }
