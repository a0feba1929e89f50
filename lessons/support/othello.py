"""Othello positions for tests, and sets of squares in a form that a failure can show."""

import random

from engine import catalog
from engine.squares import NAMES


def othello(position=None, moves=""):
    return catalog.new_game("othello", position, moves.split())


def discs(black, white, mover="X"):
    """Set up a game from the names of each side's squares."""
    marks = dict.fromkeys(black.split(), "X") | dict.fromkeys(white.split(), "O")
    return othello("".join(marks.get(name, "-") for name in NAMES) + " " + mover)


def names(squares):
    """Name the squares of a set from a1 on, and own up to any bit that is off the board."""
    found = [name for square, name in enumerate(NAMES) if squares >> square & 1]
    return " ".join(found + (["(and bits beyond h8)"] if squares >> 64 else []))


def random_positions(seed):
    """Yield one game again and again, a random move further on each time, until it ends."""
    numbers, game = random.Random(seed), othello()
    while not game.is_over():
        yield game
        game.play(numbers.choice(sorted(game.legal_moves())))
