"""Continuation history: how well a quiet move has done after each of the two moves before it."""

from engine import memory
from engine.chess import moves
from engine.chess.game import Chess, Step
from engine.search.ordering import NO_MOVE

# A move is known by its side, its piece and where that lands.
ARRIVALS = 2 * 6 * 64
# Each earlier arrival has a row of records. So has the lack of one, and so has each origin.
NO_ARRIVAL = ARRIVALS
ORIGINS = ARRIVALS + 1
LIMIT = 8192


def arrival(step: Step | None) -> int:
    """Return the row for the move that led to a position."""
    if step is None or step.move == NO_MOVE:
        return NO_ARRIVAL
    target = moves.target(step.move)
    return ((1 - step.board.turn) * 6 + step.board.kind_on[target]) * 64 + target


class Continuations:
    """What is learned here stays true for a while, so it is kept from move to move."""

    def __init__(self) -> None:
        self.block = bytearray(4 * (ORIGINS + 64) * ARRIVALS)
        self.records = memory.ints(self.block)
        self.places = [0] * 3

    def look_up(self, game: Chess, move: int) -> int:
        """Return the sum of a move's three records, and leave their places in `self.places`."""
        origin = moves.origin(move)
        column = (game.turn * 6 + game.board.kind_on[origin]) * 64 + moves.target(move)
        self.places[0] = (ORIGINS + origin) * ARRIVALS + column
        self.places[1] = arrival(game.now) * ARRIVALS + column
        self.places[2] = arrival(game.now.previous) * ARRIVALS + column
        total = 0
        for index in range(3):
            total += self.records[self.places[index]]
        return total

    def note(self, game: Chess, move: int, depth: int, has_cut: bool) -> None:
        """Draw a move's records part of the way to LIMIT, or to -LIMIT. So old news fades."""
        self.look_up(game, move)
        pull, goal = min(150 * depth, 1200), LIMIT if has_cut else -LIMIT
        for index in range(3):
            place = self.places[index]
            self.records[place] += (goal - self.records[place]) * pull // LIMIT
