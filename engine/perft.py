"""Test a game's rules by counting every line of play to a fixed depth."""

from engine.errors import InputError
from engine.game import Game
from engine.move_list import MoveList
from engine.player import MAX_DEPTH


def perft(game: Game, depth: int) -> int:
    """Return the number of different ways to play the next `depth` moves."""
    if not 0 <= depth <= MAX_DEPTH:
        raise InputError(f"the depth must be from 0 to {MAX_DEPTH}, not {depth}")
    return count_lines(game, depth, [MoveList() for _ in range(depth + 1)])


def count_lines(game: Game, depth: int, lists: list[MoveList]) -> int:
    """Count the lines of `depth` moves. `lists[depth]` is this call's own, to generate into.

    A position with no move is one line if `game.perft_counts_endings`, and otherwise none.
    """
    if depth == 0:
        return 1
    found = lists[depth]
    found.clear()
    game.generate(found)
    if found.count == 0:
        return 1 if game.perft_counts_endings else 0
    if depth == 1:
        return found.count  # Each move ends one line, so there is no need to play it.
    lines = 0
    for index in range(found.count):
        game.play(found.moves[index])
        lines += count_lines(game, depth - 1, lists)
        game.undo()
    return lines
