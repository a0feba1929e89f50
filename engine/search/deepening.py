"""Iterative deepening: search one ply, then two, then three, until the clock says stop."""

from collections.abc import Iterator

from engine.game import Game
from engine.player import Choice
from engine.search.clock import OutOfTimeError
from engine.search.search import Search


def deepen(search: Search, game: Game, moves: list[int], max_depth: int) -> Iterator[Choice]:
    """Yield `search.best(game, moves, depth)` for each depth that the clock lets finish.

    The depths run from 1 to `max_depth` inclusive. Arm the clock only after depth 1: whether that
    may be interrupted is for the caller to decide. Each depth tries the last one's best move
    first. However it ends, the game is left as it was found.
    """
    ply = game.ply
    for depth in range(1, max_depth + 1):
        try:
            choice = search.best(game, moves, depth)
        except OutOfTimeError:
            game.rewind(ply)
            return
        yield choice
        search.clock.arm()
        moves = [choice.move] + [move for move in moves if move != choice.move]
