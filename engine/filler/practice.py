"""Quick games of Filler against itself, as examples to learn from."""

from collections.abc import Iterable

from engine import catalog
from engine.filler.game import Filler
from engine.filler.learned import features
from engine.learning import Example
from engine.match import random_opening
from engine.player import Settings

HELD_OUT_GAMES = 100


def examples(seed: int, numbers: Iterable[int]) -> list[Example]:
    """Play a game for each number, on a board of its own, and return every position in them."""
    player, found = catalog.new_player("filler", "greedy", Settings(seed, evaluation="strong")), []
    for number in numbers:
        game = Filler(random_opening("filler", seed, number).position)
        while not game.is_over():
            game.play(player.move(game).move)
        result = game.margin()
        while game.ply:
            game.undo()
            result = -result  # One side's win is the other's loss.
            found.append(Example(features(game), result))
    return found


def held_out(seed: int) -> list[Example]:
    """Return examples for testing. Games to be fitted count up from 0, so these count down."""
    return examples(seed, range(-HELD_OUT_GAMES, 0))
