"""Judge a chess position by adding up the pieces."""

from engine import bits
from engine.chess import pieces
from engine.chess.game import Chess
from engine.chess.pieces import KING, PAWN
from engine.evaluation import Evaluation
from engine.game import Game

VALUES = pieces.VALUES


def material(game: Chess) -> int:
    """Return the value of the mover's pieces less the value of the opponent's."""
    own, theirs = game.board.by_side[game.turn], game.board.by_side[1 - game.turn]
    balance = 0
    for kind in range(PAWN, KING):
        squares = game.board.by_kind[kind]
        balance += VALUES[kind] * (bits.count(squares & own) - bits.count(squares & theirs))
    return balance


class Material(Evaluation):
    name = "material"
    rank = 0

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        return material(game)
