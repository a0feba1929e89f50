"""Iterative deepening: search one ply, then two, then three, until the clock says stop."""

from collections.abc import Iterator

from engine.game import Game
from engine.player import Choice
from engine.search.clock import OutOfTimeError
from engine.search.search import Search


def deepen(search: Search, game: Game, moves: list[int], max_depth: int) -> Iterator[Choice]:
    """Yield `search.best(game, moves, depth)` for each depth from 1 that the clock lets finish.

    The clock is armed only after depth 1, so there is always one answer. Each depth tries the
    last one's best move first. However it ends, the game is left as it was found.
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
