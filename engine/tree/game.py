"""The toy game: take turns to pick a branch, until a leaf says what the game was worth."""

import json
import re
from string import ascii_lowercase

from engine.errors import IllegalMoveError, PositionError, quote
from engine.evaluation import Evaluation
from engine.game import Game
from engine.move_list import MoveList
from engine.scores import MAX_PLY
from engine.search.by_hand import Branch

MAX_LEAF = 9999
MAX_HEIGHT = MAX_PLY // 4


def check(tree: object, height: int = 0) -> None:
    if height > MAX_HEIGHT:
        raise PositionError(f"a tree may be at most {MAX_HEIGHT} moves deep")
    if isinstance(tree, list):
        if not 1 <= len(tree) <= len(ascii_lowercase):
            raise PositionError(f"a list must hold 1 to 26 branches, not {len(tree)}")
        for branch in tree:
            check(branch, height + 1)
    elif type(tree) is not int or abs(tree) > MAX_LEAF:
        raise PositionError(
            f"a leaf must be a whole number from -{MAX_LEAF} to {MAX_LEAF}, not {quote(tree)}"
        )


def plain_signs(text: str) -> str:
    """Return `text` with the signs of printed numbers written as JSON wants them."""
    text = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", text)
    return re.sub(r"(?<![\w-])\+(?=\d)", "", text)


class Tree(Game):
    """A position is nested lists, like [[3,12],[2,4]], and then " min" if Min is to move.

    A leaf is Max's score. The moves are a, b, c and so on, from the left.
    """

    name = "tree"
    sides = ("Max", "Min")
    opening_plies = 0

    def __init__(self, position: str) -> None:
        text = plain_signs(" ".join(position.split()))
        lists = text.removesuffix("min")
        try:
            root = json.loads(lists)
        except (ValueError, RecursionError):
            raise PositionError(
                f"a tree is nested lists of numbers, like [[3,12],[2,4]], not {quote(position)}"
            ) from None
        check(root)
        super().__init__(text)
        self.turn = int(lists != text)
        self.path: list[Branch] = [root]
        self.moves: list[int] = []

    @staticmethod
    def deal(seed: int = 0) -> str:
        return "[[3,12,8],[2,4,6],[14,5,2]]"

    def branches(self) -> list[Branch]:
        here = self.path[-1]
        return here if isinstance(here, list) else []

    def generate(self, found: MoveList) -> None:
        for move in range(len(self.branches())):
            found.add(move)

    def play(self, move: int) -> None:
        if not 0 <= move < len(self.branches()):
            raise IllegalMoveError(f"there is no branch {move} in {self.position()}")
        self.path.append(self.branches()[move])
        self.moves.append(move)
        self.ply, self.turn = self.ply + 1, 1 - self.turn

    def undo(self) -> None:
        if not self.moves:
            raise IllegalMoveError("there is no move to undo")
        del self.path[-1], self.moves[-1]
        self.ply, self.turn = self.ply - 1, 1 - self.turn

    def history(self) -> list[int]:
        return list(self.moves)

    def margin(self) -> int:
        leaf = self.path[-1]
        assert isinstance(leaf, int)
        return -leaf if self.turn else leaf

    def final_score(self, plies: int) -> int:
        return self.margin()  # Leaves keep their own values, so that they can be checked by hand.

    def reason(self) -> str:
        return f"a leaf worth {self.path[-1]}"

    def position(self) -> str:
        return json.dumps(self.path[-1], separators=(",", ":")) + " min" * self.turn

    def move_text(self, move: int) -> str:
        return ascii_lowercase[move]


class NoOpinion(Evaluation):
    """Only a leaf has a value, so a search that stops short of one learns nothing."""

    name = "none"

    def score(self, game: Game) -> int:
        return 0
