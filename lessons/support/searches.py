"""What every search must get right, tried on trees so small that a failure has one cause."""

import json

from engine.errors import IllegalMoveError
from engine.tree.game import Tree
from lessons.support.checks import expect, fail
from lessons.support.endless import Endless

LINE = [[[[1]]]]


class Watched(Tree):
    """A tree that notes how far down it has been played, and how many moves were undone."""

    def __init__(self, tree):
        super().__init__(json.dumps(tree))
        self.deepest = self.undone = 0

    def play(self, move):
        super().play(move)
        self.deepest = max(self.deepest, self.ply)

    def undo(self):
        self.undone += 1
        super().undo()


def expect_to_stop(search, depths=(0, 2)):
    """Fail if `search(game, depth)` looks further ahead than `depth`."""
    __tracebackhide__ = True
    for depth in depths:
        game = Watched(LINE)
        search(game, depth)
        what = f"Asked for depth {depth} on the tree {LINE}, it went {game.deepest} plies deep."
        if game.deepest == 4 and depth == 0:
            raise Endless(what, "When `depth` is 0, return without playing a move.")
        if game.deepest == 4:
            raise Endless(what, "Depth 0 stops it, but never comes. Pass `depth - 1` down.")
        if game.deepest > depth:
            fail(what, hint="That is one ply too many." if game.deepest == depth + 1 else None)


def expect_to_undo(search):
    """Fail unless `search(game)` takes back each move before it plays the next."""
    __tracebackhide__ = True
    game = Watched([[1]])
    search(game)
    hint = None if game.undone else "Undo each move after searching it."
    expect(game.ply, 0, "Moves left on the board", hint=hint)
    hint = "A lone move is undone, but not the first of two. `game.undo()` belongs inside the loop."
    searched([[2], [5]], search, hint)


def searched(tree, search, hint=None):
    """Return `search(game)` on a tree. The hint is for a move that was not taken back."""
    __tracebackhide__ = True
    game = Watched(tree)
    try:
        result = search(game)
    except IllegalMoveError:
        if game.ply == 0:
            raise
    else:
        if game.ply == 0:
            return result
    return fail(f"In the tree {tree}, a move was not taken back.", hint=hint)
