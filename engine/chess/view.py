"""The network's first layer, as one side sees the board. It is kept up as the pieces move."""

from engine import bits
from engine.chess.board import Board
from engine.chess.pieces import WHITE
from engine.neural.weights import FIRST_ONE, UNITS, Weights


class View:
    """`sums` is always the bias, plus the row of weights for each piece in `seen`."""

    def __init__(self, weights: Weights, viewer: int, is_mirrored: bool) -> None:
        self.weights = weights
        self.viewer = viewer
        # Black sees the board upside down, and in a mirror the files are reversed.
        self.flip = (0 if viewer == WHITE else 56) ^ (7 if is_mirrored else 0)
        self.seen = [0] * 12  # The squares of each side's pieces of each kind.
        self.sums = list(weights.bias)
        self.levels = list(weights.bias)  # Room for `output` to work in.

    def follow(self, board: Board) -> None:
        """Bring the sums up to date. From one position to the next, few pieces have changed."""
        for side in range(2):
            for kind in range(6):
                before, now = self.seen[6 * side + kind], board.by_side[side] & board.by_kind[kind]
                if now != before:
                    self.update(side, kind, before, now)
                    self.seen[6 * side + kind] = now

    def update(self, side: int, kind: int, before: int, now: int) -> None:
        """Correct the sums for one kind of piece, which stood on the set `before` and is on `now`.

        Call `add` for each square that it has come to, and `subtract` for each that it has left.
        A piece that has stayed where it was must cost nothing.
        """
        come, gone = now & ~before, before & ~now
        while come:
            self.add(self.input_for(side, kind, bits.lowest(come)))
            come &= come - 1
        while gone:
            self.subtract(self.input_for(side, kind, bits.lowest(gone)))
            gone &= gone - 1

    def input_for(self, side: int, kind: int, square: int) -> int:
        return (6 * (side ^ self.viewer) + kind) * 64 + (square ^ self.flip)

    def add(self, number: int) -> None:
        """Switch on the input with this number."""
        row = self.weights.first[number]
        for unit in range(UNITS):
            self.sums[unit] += row[unit]

    def subtract(self, number: int) -> None:
        """Switch off the input with this number."""
        row = self.weights.first[number]
        for unit in range(UNITS):
            self.sums[unit] -= row[unit]

    def output(self, row_number: int) -> int:
        """Hold each sum between 0 and 1, square it, and weigh it by a row of the last layer."""
        row, total = self.weights.last[row_number], 0
        # In two loops, because only then does the compiler multiply and add in one instruction.
        for unit in range(UNITS):
            self.levels[unit] = min(max(self.sums[unit], 0), FIRST_ONE)
        for unit in range(UNITS):
            weighed = self.levels[unit] * row[unit]  # It fits in 16 bits, so the next is quick.
            total += weighed * self.levels[unit]
        return total
