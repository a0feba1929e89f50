"""Record the tree that a search walks, so that it can be drawn."""

from dataclasses import dataclass, field
from typing import Any

from engine import catalog
from engine.errors import GameOverError, InputError
from engine.game import Game
from engine.scores import INFINITY


@dataclass
class Node:
    move: str
    """The move that led here, as people write it. The root has none."""
    turn: int
    position: str
    score: int = 0
    """For the side to move here."""
    children: list["Node"] = field(default_factory=list)
    alpha: int | None = None
    beta: int | None = None
    """The window on the way in, from lesson 08 on."""
    cut: bool = False
    """Whether the search left this move out. It then has no score."""
    nodes: int = 0
    """From `branches`: how many positions the search visited here and below."""


class TreeTooLargeError(InputError):
    """A search visits too many positions to record them all."""


def last_move(game: Game) -> str:
    move = game.history()[-1]
    game.undo()
    text = game.notation(move)
    game.play(move)
    return text


def left_out(game: Game, searched: list[Node]) -> list[Node]:
    """Return a node for each legal move that the search did not try."""
    tried, nodes = {node.move for node in searched}, []
    for move in game.legal_moves():
        if (text := game.notation(move)) not in tried:
            game.play(move)
            nodes.append(Node(text, game.turn, game.position(), cut=True))
            game.undo()
    return nodes


def search_type(game: Game, depth: int, search: str) -> Any:
    """Return the class of the search called `search`, if there is anything for it to do."""
    if depth < 1:
        raise InputError(f"the depth must be at least 1, not {depth}")
    if not game.legal_moves():
        raise GameOverError("there is nothing to search: the game is over")
    found = catalog.named_subclasses(object, catalog.module_names("engine.search"))
    return catalog.pick("search", search, {kind.name: kind for kind in found})


def trace(
    game: Game,
    depth: int,
    search: str = "minimax",
    evaluation: str | None = None,
    limit: int = 2000,
) -> Node:
    """Run the search called `search`, and return what it visited, in the order that it did."""
    base = search_type(game, depth, search)
    path = [Node("", game.turn, game.position())]

    def score(self: Any, game: Game, depth: int, plies: int, *window: int) -> int:
        if self.nodes >= limit:
            raise TreeTooLargeError(
                f"this tree has more than {limit:,} positions: try a smaller depth"
            )
        node = Node(last_move(game), game.turn, game.position())
        node.alpha, node.beta = window or (None, None)
        path[-1].children.append(node)
        path.append(node)
        node.score = base.score(self, game, depth, plies, *window)
        if window and node.children:
            node.children += left_out(game, node.children)
        return path.pop().score

    if search != "minimax":
        path[0].alpha, path[0].beta = -INFINITY, INFINITY
    # The real search, with only `score` wrapped: its own recursive calls come through the wrapper.
    recorder = type("Recorder", (base,), {"score": score})
    searcher, ply = recorder(catalog.new_evaluation(game.name, evaluation)), game.ply
    try:
        _, path[0].score = searcher.best(game, game.legal_moves(), depth)
    finally:
        game.rewind(ply)
    return path[0]


def branches(
    game: Game,
    depth: int,
    search: str = "minimax",
    evaluation: str | None = None,
    plies: int = 0,
    window: tuple[int, ...] = (),
) -> Node:
    """Record one position of a search and its moves, however large the tree below them.

    It lies `plies` below the root, with `depth` left. A search that has a window entered it with
    `window`. Nothing else decides what happens there, so any branch can be searched again alone.
    """
    base, judge = search_type(game, depth, search), catalog.new_evaluation(game.name, evaluation)
    here, plain = Node("", game.turn, game.position()), base(judge)

    def score(self: Any, game: Game, depth: int, plies: int, *window: int) -> int:
        node, before = Node(last_move(game), game.turn, game.position()), plain.nodes
        node.alpha, node.beta = window or (None, None)
        node.score = plain.score(game, depth, plies, *window)  # At full speed, from here down.
        node.nodes = plain.nodes - before
        here.children.append(node)
        return here.children[-1].score

    recorder, ply = type("Recorder", (base,), {"score": score})(judge), game.ply
    if search != "minimax":
        here.alpha, here.beta = window or (-INFINITY, INFINITY)
    try:
        if plies:
            here.score = base.score(recorder, game, depth, plies, *window)
        else:
            _, here.score = recorder.best(game, game.legal_moves(), depth)
    finally:
        game.rewind(ply)
    here.nodes = recorder.nodes + plain.nodes
    here.children += left_out(game, here.children)
    return here
