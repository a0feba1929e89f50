"""Lesson 13's exercises, solved another way. The tests must accept these too."""

from engine.filler import grid
from engine.filler.board import IDLE_LIMIT
from engine.filler.solo import COLOURS


def neighbours(cells):
    found = 0
    while cells:
        row, column = divmod(cells.bit_length() - 1, 8)
        cells ^= 1 << 8 * row + column
        for y, x in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= y < 7 and 0 <= x < 8:
                found |= 1 << 8 * y + x
    return found


def reachable(start, allowed):
    grown = start | neighbours(start) & allowed
    return start if grown == start else reachable(grown, allowed)


def enclosed(rival, free):
    while lost := neighbours(rival) & free:
        rival, free = lost, free - lost
    return free


class Filler:
    def gain(self, colour):
        return grid.reachable(self.own, self.free_cells(colour)) - self.own

    def allows(self, colour):
        forbidden = range(COLOURS) if self.is_over() else (self.own_colour, self.their_colour)
        return colour not in forbidden

    def is_over(self):
        return not (self.free and self.idle < IDLE_LIMIT)


class Solo:
    def best(self, own, depth):
        self.nodes += 1
        gains = [self.gain(own, colour) for colour in range(COLOURS)] if depth else []
        worths = [self.best(own + gain, depth - 1) for gain in gains if gain]
        return max(worths) if worths else self.worth(own)
