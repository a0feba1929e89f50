"""One worker's part in a shared search: it scores a few root moves at a time, against a bound."""

from typing import NamedTuple

from engine.game import Game
from engine.scores import INFINITY
from engine.search.clock import Clock, OutOfTimeError
from engine.search.divisible import Divisible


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

    def __init__(self, player: Divisible, game: Game) -> None:
        self.game = game
        self.search = player.new_search(game, Clock(player.settings))
        self.search.clock.arm_from_the_start()

    def judge(self, places: dict[int, int], depth: int, alpha: int = -INFINITY) -> list[Verdict]:
        """Ask of each move whether it beats `alpha`, until the clock says stop.

        `places` gives each move its place among all the root moves, the likeliest being 0.
        """
        search, ply = self.search, self.game.ply
        if depth > 1:
            search.clock.arm()  # It looks at once, so no errand begins after the time is up.
        verdicts = []
        for move, place in places.items():
            nodes, guesses = search.clock.nodes, search.guesses
            tried = 0 if alpha == -INFINITY else place  # With nothing to beat, it is a first move.
            try:
                score = search.score_root_move(self.game, move, depth, alpha, tried)
            except OutOfTimeError:
                self.game.rewind(ply)
                break
            beaten, alpha = score <= alpha, max(alpha, score)
            line = (move,) if beaten else search.lines.principal()
            cost = search.clock.nodes - nodes
            verdicts.append(Verdict(move, alpha, beaten, search.guesses == guesses, cost, line))
        return verdicts
