"""A list of moves that can be filled again and again, so that a search need not allocate."""

# The most that any of our games needs is 218, in chess.
CAPACITY = 256
TOO_MANY = f"a position may have at most {CAPACITY} moves"


class MoveList:
    """The first `count` entries of `moves`."""

    def __init__(self) -> None:
        self.moves = [0] * 256
        self.count = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, move: int) -> None:
        if self.count == CAPACITY:
            raise OverflowError(TOO_MANY)
        self.moves[self.count] = move
        self.count += 1

    def as_list(self) -> list[int]:
        return [self.moves[index] for index in range(self.count)]
