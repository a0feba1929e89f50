"""How Othello is solved, and at what cost."""

from engine import bits
from engine.othello.endgame import OthelloSolver
from engine.othello.game import Othello
from engine.search.clock import Clock
from engine.solve.endings import Ending
from engine.solve.proof import Prover
from engine.solve.solver import Solver


class Endgames(Solver):
    name = "endgames"
    growth = (0.25, 2.4)
    speed = 3.0

    def squares_left(self, game: Othello) -> int:
        return 64 - bits.count(game.own | game.theirs)

    def prover(self, game: Othello, clock: Clock, table_bytes: int, guess: int) -> Prover:
        return Ending(game, clock, OthelloSolver(clock, table_bytes).bound, guess)
