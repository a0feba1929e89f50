"""Random moves, cheap enough to play millions of them a second."""

from engine.game import Game
from engine.rng import Generator

# Lesson 01's multiply and add, with Donald Knuth's constants for 64 bits.
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
MASK = 2**64 - 1


class Dice:
    """The same seed and stream give the same moves, on every machine."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.state = Generator(seed, stream).next()

    def below(self, limit: int) -> int:
        """Return one of 0 to limit - 1. Only the top bits are used: the low ones repeat soon."""
        self.state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return (self.state >> 32) * limit >> 32

    def move(self, game: Game) -> int:
        """Return any of the legal moves."""
        found = game.scratch
        found.clear()
        game.generate(found)
        if found.count == 0:
            raise IndexError("there is no move to pick: the game is over")
        return found.moves[self.below(found.count)]
