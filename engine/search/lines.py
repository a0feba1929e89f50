"""The best line found below each ply of a search. The root's is the principal variation."""

from engine.scores import MAX_PLY


class Lines:
    """The line from ply p fills row p of a square table, from column p up to `ends[p]`."""

    def __init__(self) -> None:
        self.moves = [0] * 16384
        self.ends = [0] * 128

    def clear(self, plies: int) -> None:
        self.ends[plies] = plies

    def adopt(self, plies: int, move: int) -> None:
        """Make this ply's line `move`, followed by the line just found below it."""
        row = plies * MAX_PLY
        self.moves[row + plies] = move
        self.ends[plies] = self.ends[plies + 1]
        for column in range(plies + 1, self.ends[plies]):
            self.moves[row + column] = self.moves[row + MAX_PLY + column]

    def principal(self) -> tuple[int, ...]:
        return tuple([self.moves[column] for column in range(self.ends[0])])
