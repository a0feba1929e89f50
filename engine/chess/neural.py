"""Judge a chess position with a small neural network, in whole numbers."""

from engine import bits
from engine.chess import bare_king
from engine.chess.board import Board
from engine.chess.game import Chess
from engine.chess.view import View
from engine.evaluation import Evaluation
from engine.game import Game
from engine.neural.weights import FIRST_ONE, LAST_ONE, POINTS, Weights, shipped

LARGEST = 5000
REMEMBERED = 16384


class Neural(Evaluation):
    name = "neural"
    rank = 3

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or shipped()
        self.views = [View(self.weights, number // 2, number % 2 == 1) for number in range(4)]
        # A search meets many positions again, so the latest scores are kept by their keys.
        self.keys = [0] * 16384
        self.scores = [0] * 16384

    def view(self, board: Board, side: int) -> View:
        """A side whose king is on the left looks in a mirror, so one set of weights serves both."""
        view = self.views[2 * side + (board.king(side) & 7 < 4)]
        view.follow(board)
        return view

    def opinion(self, board: Board) -> int:
        """Return the network's output for the mover, in hundredths of a pawn."""
        stage = (bits.count(board.occupied) - 1) // 8
        total = self.view(board, board.turn).output(2 * stage)
        total += self.view(board, 1 - board.turn).output(2 * stage + 1)
        points = total * POINTS // (FIRST_ONE * FIRST_ONE * LAST_ONE) + self.weights.points[stage]
        return max(-LARGEST, min(points, LARGEST))

    def judge(self, board: Board) -> int:
        """Return the network's opinion or, against a bare king, a score that is larger than any."""
        for side in range(2):
            if bare_king.is_hunted(board, side):
                lead = LARGEST + bare_king.progress(board, side)
                return -lead if side == board.turn else lead
        return self.opinion(board)

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        return self.score_chess(game)

    def score_chess(self, game: Chess) -> int:
        """This stands apart so that, compiled, it knows the game's type and reads it directly."""
        key = game.key()
        slot = key % REMEMBERED
        if self.keys[slot] != key:
            self.keys[slot], self.scores[slot] = key, self.judge(game.board)
        if abs(self.scores[slot]) > LARGEST:
            return self.scores[slot]
        # When nothing has happened for long, a draw is near, whatever the pieces look like.
        return self.scores[slot] * (200 - min(game.board.idle_plies, 100)) // 200
