"""Deals out the moves of one position, the most urgent first."""

from engine.game import Game
from engine.move_list import MoveList
from engine.scores import INFINITY
from engine.search.ordering import Ordering


class Picker:
    """A search keeps one for each ply, and fills it again for every position at that ply."""

    def __init__(self, ordering: Ordering | None, plies: int) -> None:
        self.ordering = ordering
        self.plies = plies
        self.found = MoveList()
        self.priorities = [0] * 256
        self.left = 0

    def fill(self, game: Game, captures_only: bool, first: int) -> int:
        """Take in the legal moves, and return how many there are. `first` will be dealt first."""
        self.found.clear()
        if captures_only:
            game.generate_captures(self.found)
        else:
            game.generate(self.found)
        self.left = self.found.count
        for index in range(self.left):
            move = self.found.moves[index]
            if move == first:
                self.priorities[index] = INFINITY
            elif self.ordering is None:
                self.priorities[index] = -index
            else:
                self.priorities[index] = self.ordering.priority(game, move, self.plies)
        return self.left

    def pop(self) -> int:
        """Return the most urgent move that is left. Sorting would be wasted on an early cut."""
        if self.left == 0:
            raise IndexError("every move has been dealt")
        best, highest = 0, self.priorities[0]
        for index in range(1, self.left):
            if self.priorities[index] > highest:
                best, highest = index, self.priorities[index]
        move = self.found.moves[best]
        self.left -= 1
        self.found.moves[best] = self.found.moves[self.left]
        self.priorities[best] = self.priorities[self.left]
        return move
