"""How Filler is solved, and at what cost."""

from engine import bits
from engine.filler import grid
from engine.filler.endgame import FillerSolver
from engine.filler.game import Filler
from engine.search.clock import Clock
from engine.solve.endings import Ending
from engine.solve.proof import Prover
from engine.solve.solver import Solver


class Endgames(Solver):
    name = "endgames"
    growth = (25.0, 1.22)
    speed = 0.7

    def squares_left(self, game: Filler) -> int:
        """Only the contested cells count: those that both sides can still reach."""
        ours, theirs = grid.reachable(game.own, game.free), grid.reachable(game.theirs, game.free)
        return bits.count(ours & theirs)

    def prover(self, game: Filler, clock: Clock, table_bytes: int, guess: int) -> Prover:
        return Ending(game, clock, FillerSolver(clock, table_bytes).bound, guess)
