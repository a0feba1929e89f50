"""Says whether a mate can be forced within so many plies. No defence is ever passed over."""

from engine.chess.game import Chess
from engine.player import MAX_DEPTH
from engine.search.clock import Clock
from engine.search.ordering import NO_MOVE, Ordering
from engine.search.picker import Picker
from engine.solve.bounds import Bounds

FIFTY_MOVES = 100  # In plies.
NEVER = 999


class MateSearch:
    """Its table bounds the plies to a mate. That depends on the game so far: keep to one game."""

    def __init__(self, clock: Clock, table_bytes: int) -> None:
        self.clock = clock
        self.table = Bounds(table_bytes)
        self.ordering = Ordering()
        self.pickers = [Picker(self.ordering, plies) for plies in range(MAX_DEPTH + 1)]
        # How often a "no" has meant only "not within these plies".
        self.horizons = 0
        # How often it has meant a draw by rule, which another way to the position might avoid.
        self.rule_draws = 0

    def mates(self, game: Chess, plies: int) -> bool:
        """Say whether *some* move leaves the opponent mated in time. `plies` is odd."""
        self.clock.tick()
        if self.has_ended(game):
            return False
        idle = game.board.idle_plies
        key, hurry = game.key(), idle + 1 if idle + plies >= FIFTY_MOVES else 0
        self.table.look_up(key, hurry)
        if self.table.upper <= plies:
            return True
        if self.table.lower > plies:
            self.horizons += self.table.lower < NEVER
            return False
        horizons, rule_draws = self.horizons, self.rule_draws
        if self.some_move_mates(game, plies, True) or self.some_move_mates(game, plies, False):
            self.table.note(key, hurry, plies, NEVER, 0, plies)
            return True
        if self.rule_draws == rule_draws:
            soonest = NEVER if self.horizons == horizons else plies + 1
            self.table.note(key, hurry, soonest, 0, 0, plies)
        return False

    def some_move_mates(self, game: Chess, plies: int, checks: bool) -> bool:
        """Try either the checks, which leave few replies, or all of the other moves."""
        if plies == 1 and not checks:
            self.horizons += 1
            return False
        picker = self.pickers[plies]
        for _ in range(picker.fill(game, False, NO_MOVE)):
            move = picker.pop()
            game.play(move)
            mated = game.in_check() == checks and self.is_mated(game, plies - 1)
            game.undo()
            if mated:
                self.ordering.reward(game, move, plies, plies)
                return True
        return False

    def is_mated(self, game: Chess, plies: int) -> bool:
        """Say whether *every* move lets the opponent mate in time. `plies` is even."""
        self.clock.tick()
        if self.has_ended(game):
            return game.margin() < 0
        if plies == 0:
            self.horizons += 1
            return False
        picker = self.pickers[plies]
        for _ in range(picker.fill(game, False, NO_MOVE)):
            move = picker.pop()
            game.play(move)
            escapes = not self.mates(game, plies - 1)
            game.undo()
            if escapes:
                self.ordering.reward(game, move, plies, plies)
                return False
        return True

    def has_ended(self, game: Chess) -> bool:
        if not game.is_over():
            return False
        self.rule_draws += game.repeats_since(0) or game.board.idle_plies >= FIFTY_MOVES
        return True
