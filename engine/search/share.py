"""One worker's part in a shared search: it scores a few root moves at a time, against a bound."""

from typing import NamedTuple

from engine.game import Game
from engine.players.deepening import DeepeningPlayer
from engine.scores import INFINITY, PROVEN, WIN
from engine.search import selective
from engine.search.clock import Clock, OutOfTimeError


class Verdict(NamedTuple):
    move: int
    score: int
    beaten: bool
    """If so, the move is worth `score` at most, and nobody knows how much less."""
    exact: bool
    nodes: int
    pv: tuple[int, ...]


class Share:
    """It lasts for one move of the game, so each depth gains from the table and the history."""

    def __init__(self, player: DeepeningPlayer, game: Game) -> None:
        self.game = game
        self.search = player.new_search(game, Clock(player.settings))
        self.search.biggest_win = game.best_margin * WIN if game.best_margin else INFINITY
        self.reduces = "reductions" in player.switched_on()

    def judge(self, places: dict[int, int], depth: int, alpha: int = -INFINITY) -> list[Verdict]:
        """Ask of each move whether it beats `alpha`, until the clock says stop.

        `places` gives each move its place among all the root moves, the likeliest being 0.
        """
        search, ply = self.search, self.game.ply
        if depth > 1:
            search.clock.arm()
        verdicts = []
        for move, place in places.items():
            nodes, guesses = search.clock.nodes, search.guesses
            try:
                score = self.score(move, place, depth, alpha)
            except OutOfTimeError:
                while self.game.ply > ply:
                    self.game.undo()
                break
            beaten, alpha = score <= alpha, max(alpha, score)
            search.lines.adopt(0, move)
            line = (move,) if beaten else search.lines.principal()
            cost = search.clock.nodes - nodes
            verdicts.append(Verdict(move, alpha, beaten, search.guesses == guesses, cost, line))
        return verdicts

    def score(self, move: int, place: int, depth: int, alpha: int) -> int:
        game = self.game
        quiet = not game.in_check() and game.promise(move) <= 0
        game.play(move)
        if alpha == -INFINITY:
            score = -self.search.score(game, depth - 1, 1, -INFINITY, INFINITY)
        else:
            late = self.reduces and quiet and not game.in_check() and abs(alpha) < PROVEN
            reduction = selective.late_reduction(depth, place) // 2 if late else 0
            score = selective.scout(self.search, game, depth - 1, 1, alpha, INFINITY, reduction)
        game.undo()
        return score
