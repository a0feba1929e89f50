"""A game of Connect Four. A move is a column, from 0 on the left."""

from collections.abc import Iterable

from engine import bits
from engine.connect4 import board
from engine.connect4.board import COLUMNS, EVERY_CELL, ROWS, STRIDE
from engine.errors import IllegalMoveError, PositionError
from engine.game import Game
from engine.move_list import MoveList
from engine.rng import scramble
from engine.scores import proven_result


def has_four(discs: int) -> bool:
    """Say whether four discs are in a line: that is, whether a pair lies two steps from a pair."""
    for step in board.STEPS:
        pairs = discs & discs >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


class ConnectFour(Game):
    """Seen from the side to move: `own` are the mover's discs, `theirs` the others."""

    name = "connect4"
    sides = ("Red", "Yellow")
    best_margin = 1

    def __init__(self, position: str = board.START) -> None:
        red, yellow, turn = board.read(position)
        super().__init__(board.write(red, yellow, turn))
        self.turn = turn
        self.own, self.theirs = (yellow, red) if turn else (red, yellow)
        if has_four(self.own):
            raise PositionError("the side to move has already won")
        self.lost = has_four(self.theirs)
        self.played: list[int] = []

    @staticmethod
    def deal(seed: int = 0) -> str:
        return board.START

    def height(self, column: int) -> int:
        return bits.count((self.own | self.theirs) >> column * STRIDE & bits.only(ROWS) - 1)

    def generate(self, found: MoveList) -> None:
        for column in range(COLUMNS):
            if not self.lost and self.height(column) < ROWS:
                found.add(column)

    def play(self, move: int) -> None:
        if self.lost or not 0 <= move < COLUMNS or self.height(move) == ROWS:
            raise IllegalMoveError(f"move {move} is not legal in {self.position()}")
        disc = bits.only(move * STRIDE + self.height(move))
        self.own, self.theirs = self.theirs, self.own | disc
        self.lost = has_four(self.theirs)
        self.played.append(move)
        self.ply, self.turn = self.ply + 1, 1 - self.turn

    def undo(self) -> None:
        move = self.played.pop()
        disc = bits.only(move * STRIDE + self.height(move) - 1)
        self.own, self.theirs = self.theirs ^ disc, self.own
        self.lost = False
        self.ply, self.turn = self.ply - 1, 1 - self.turn

    def history(self) -> list[int]:
        return list(self.played)

    def margin(self) -> int:
        return -1 if self.lost else 0

    def position(self) -> str:
        red, yellow = (self.theirs, self.own) if self.turn else (self.own, self.theirs)
        return board.write(red, yellow, self.turn)

    def move_text(self, move: int) -> str:
        return str(move + 1)

    # The game works without the rest, which makes it quicker and more pleasant.

    def is_over(self) -> bool:
        return self.lost or self.own | self.theirs == EVERY_CELL

    def key(self) -> int:
        """This sum differs for every position. The table needs its bits well mixed, too."""
        return scramble(self.own + (self.own | self.theirs))

    def promise(self, move: int) -> int:
        """Have the search try the middle columns first."""
        return min(move, COLUMNS - 1 - move)

    def reason(self) -> str:
        return "four in a row" if self.lost else "full board"

    def score_text(self, score: int) -> str:
        result = proven_result(score)
        if result is None:
            return super().score_text(score)
        return f"{'wins' if score > 0 else 'loses'} in {(result[1] + 1) // 2}"

    def diagram(self) -> str:
        rows = ["1234567", *self.position().split()[0].split("/")]
        return "\n".join([" ".join(row) for row in rows])

    def details(self) -> dict[str, object]:
        """Tell the board which cells won, since it knows no rules."""
        return {"four": board.cells_in_a_four(self.theirs)}

    def play_texts(self, texts: Iterable[str]) -> None:
        """Read 4453 as four moves, which is how players write a game."""
        super().play_texts("".join(texts))
