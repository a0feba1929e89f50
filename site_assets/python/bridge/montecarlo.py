"""Grows lesson 20's tree for its figure."""

from engine.catalog import new_game
from engine.montecarlo.search import MonteCarlo
from engine.montecarlo.steps import Node
from engine.player import Settings
from engine.players.searching import root_moves
from engine.search.clock import Clock

THINNEST = 1 / 400


def grow(game: str, position: str | None, playouts: int, exploration: float) -> dict[str, object]:
    """Return the tree after so many playouts, less the branches that are too thin to draw."""
    board, settings = new_game(game, position), Settings()
    search = MonteCarlo(board, Clock(settings), exploration)
    root, path = search.root(root_moves(board, settings)), []
    for _ in range(playouts):
        path = search.simulate(board, root)

    def branches(parent: Node) -> list[dict[str, object]]:
        found = []
        for node in parent.children:
            if parent is root or node.visits > THINNEST * playouts:
                facts = {"visits": node.visits, "points": node.points, "last": node in path}
                move = board.notation(node.move)
                board.play(node.move)
                found.append({"move": move, **facts, "children": branches(node)})
                board.undo()
        return found

    return {"playouts": playouts, "branches": branches(root)}
