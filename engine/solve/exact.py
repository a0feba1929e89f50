"""Minimax with no horizon, for any game that must end. Its scores are final margins."""

from collections.abc import Callable

from engine.game import Game
from engine.scores import INFINITY
from engine.search.clock import Clock


def final_margin(game: Game, alpha: int, beta: int, clock: Clock) -> int:
    """Return the mover's `game.margin()` at the end of the game, if both sides play perfectly.

    As in lesson 08, an answer of `alpha` or less means "at most this", and one of `beta` or
    more means "at least this". Call `clock.tick()` once for each position, finished or not.
    """
    clock.tick()
    if game.is_over():
        return game.margin()
    best = -INFINITY
    for move in game.legal_moves():
        game.play(move)
        best = max(best, -final_margin(game, -beta, -max(alpha, best), clock))
        game.undo()
        if best >= beta:
            break
    return best


def pin_down(ask: Callable[[int], int], guess: int) -> int:
    """Find a margin by asking only whether it reaches a target, starting with `guess`.

    If `ask(target)` returns `target` or more, the margin is at least that answer. Otherwise it
    is at most that answer. Each new target stays as near to the last answer as it usefully can.
    """
    lower, upper = -INFINITY, INFINITY
    while lower < upper:
        target = max(guess, lower + 1)
        guess = ask(target)
        if guess >= target:
            lower = guess
        else:
            upper = guess
    return lower


def share_of_mistakes(game: Game, target: int, bound: Callable[[Game, int], int]) -> float:
    """Return what share of the mover's moves would let the *other* side reach `target`.

    `bound(game, target)` is `target` or more if whoever is to move in `game` can reach it.
    A finished game has no moves, and so a share of 0.
    """
    moves, mistakes = game.legal_moves(), 0
    for move in moves:
        game.play(move)
        mistakes += bound(game, target) >= target
        game.undo()
    return mistakes / len(moves) if moves else 0
