"""Ways to spend less on the lines that are unlikely to matter."""

from engine.game import Game
from engine.scores import INFINITY
from engine.search.searcher import Searcher

# How much a chess position is likely to change in one ply, at most.
SWING_PER_PLY = 100
MAX_FUTILE_DEPTH = 3


def scout(
    search: Searcher, game: Game, depth: int, plies: int, alpha: int, beta: int, reduction: int
) -> int:
    """Score the move just played, for the side that played it, expecting it not to beat `alpha`.

    `depth` and `plies` are those of the position now on the board. Ask first with the null
    window just above `alpha`, `reduction` plies less deep. If the move beats `alpha` and was
    reduced, ask again at full depth. If it then lies inside the window, find its exact score.
    """
    score = -search.score(game, depth - reduction, plies, -alpha - 1, -alpha)
    if score > alpha and reduction:
        score = -search.score(game, depth, plies, -alpha - 1, -alpha)
    if alpha < score < beta:
        score = -search.score(game, depth, plies, -beta, -alpha)
    return score


def survives_a_skip(search: Searcher, game: Game, depth: int, plies: int, beta: int) -> bool:
    """Say whether the mover would still score `beta` or more after skipping their turn.

    The opponent's free move is searched to `skip_depth(depth)`, with a null window. Where
    `game.can_skip_turn()` is false the answer is no, without a search.
    """
    if not game.can_skip_turn():
        return False
    game.skip_turn()
    score = -search.score(game, skip_depth(depth), plies + 1, -beta, 1 - beta)
    game.undo()
    return score >= beta


def skip_depth(depth: int) -> int:
    return max(0, depth - 3 - depth // 5)


def late_reduction(depth: int, tried: int) -> int:
    """Return how many plies to take off a quiet move, when `tried` moves came before it.

    None for the first three moves, or with a `depth` below 3. Otherwise one, and one more for
    each of: six or more tried, twelve or more tried, a depth of eight or more. But the move
    itself takes a ply, and at least one more must be left.
    """
    if tried < 3 or depth < 3:
        return 0
    return min(1 + (tried >= 6) + (tried >= 12) + (depth >= 8), depth - 2)


def is_futile(depth: int, lead: int) -> bool:
    """Say whether the mover is so far above beta that the few plies left will hardly undo it."""
    return depth <= MAX_FUTILE_DEPTH and lead >= SWING_PER_PLY * depth


def patience(depth: int, lead: int) -> int:
    """Return after how many moves the dull ones are no longer worth a search."""
    if depth > MAX_FUTILE_DEPTH:
        return INFINITY
    if depth < MAX_FUTILE_DEPTH and -lead > SWING_PER_PLY * depth:
        return 1  # The mover is too far behind for a dull move to help.
    return 3 + depth * depth


def is_dull(game: Game, move: int) -> bool:
    """Say whether a move neither promises anything nor gives check."""
    return game.promise(move) <= 0 and not game.gives_check(move)
