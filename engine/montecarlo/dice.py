"""Random moves, cheap enough to play millions of them a second, and loaded by experience."""

from engine.game import Game
from engine.rng import Generator

# Lesson 01's multiply and add, with Donald Knuth's constants for 64 bits.
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
MASK = 2**64 - 1
# A move is the best of this many, drawn at random.
DRAWS = 8
# Moves that differ only above these bits share a record.
MOVE_BITS = 2**12 - 1
MOST_DEALT = 1024


def slot_of(move: int, side: int) -> int:
    return 2 * (move & MOVE_BITS) + side


class Dice:
    """Fair until they `learn`. The same seed and stream give the same moves, on every machine."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.state = Generator(seed, stream).next()
        self.means = [0.5] * 8192
        self.counts = [1.0] * 8192
        self.dealt = [0] * 1024  # The slots of the moves since the last `learn`.
        self.waiting = 0

    def below(self, limit: int) -> int:
        """Return one of 0 to limit - 1. Only the top bits are used: the low ones repeat soon."""
        self.state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return (self.state >> 32) * limit >> 32

    def move(self, game: Game) -> int:
        """Return a legal move at random, favouring those that have done well for the mover."""
        found = game.scratch
        found.clear()
        game.generate(found)
        if found.count == 0:
            raise IndexError("there is no move to pick: the game is over")
        best, highest = 0, -1.0
        for _ in range(DRAWS):
            move = found.moves[self.below(found.count)]
            mean = self.means[slot_of(move, game.turn)]
            best, highest = (move if mean > highest else best), max(mean, highest)
        self.note(best, game.turn)
        return best

    def note(self, move: int, side: int) -> None:
        if self.waiting < MOST_DEALT:
            self.dealt[self.waiting] = slot_of(move, side)
            self.waiting += 1

    def learn(self, side: int, points: float) -> None:
        """Credit each move noted since last time with the result, in which `side` got `points`."""
        for index in range(self.waiting):
            slot = self.dealt[index]
            earned = points if slot % 2 == side else 1 - points
            self.counts[slot] += 1
            self.means[slot] += (earned - self.means[slot]) / self.counts[slot]
        self.waiting = 0
