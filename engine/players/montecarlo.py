"""A player that knows only the rules, and finds out the rest by playing random games."""

from contextlib import suppress

from engine.game import Game
from engine.montecarlo.search import MonteCarlo
from engine.player import Choice, Player
from engine.players.searching import root_moves
from engine.search.clock import Clock, OutOfTimeError
from engine.search.limits import max_depth, with_a_limit


class MonteCarloPlayer(Player):
    """A node is a position that it steps on, in its tree or in a playout.

    It has no horizon. Its depth counts doublings: at depth 10 it has finished 1,024 playouts.
    """

    name = "montecarlo"
    summary = "Plays random games to the end, and more of them after the moves that win"
    rank = 55
    has_clock = True
    clock: Clock | None = None

    def new_search(self, game: Game, clock: Clock) -> MonteCarlo:
        return MonteCarlo(game, clock)

    def nodes_so_far(self) -> int:
        return self.clock.nodes if self.clock else 0

    def choose(self, game: Game) -> Choice:
        limits = with_a_limit(self.settings)
        self.clock = Clock(limits)
        search, moves = self.new_search(game, self.clock), root_moves(game, limits)
        ply, finished = game.ply, 0
        self.clock.arm_from_the_start()
        with suppress(OutOfTimeError):
            for depth in range(1, max_depth(game, limits) + 1):
                choice, finished = search.best(game, moves, depth), depth
                if limits.report:
                    limits.report(choice)
        game.rewind(ply)
        return search.best_so_far(moves, finished)  # Every finished playout counts.
