"""A small question to learn: can Black's king, moving first, catch a lone white pawn?"""

import random
from collections.abc import Iterator, Mapping

from engine.errors import InputError
from engine.learning import Example, fit, predict
from engine.neural.tiny import untrained

Race = tuple[int, int]  # The pawn's square, and the king's.

PAWNS = range(16, 56)  # From a3 to h7, where no pawn has a double step.
RACES = [(pawn, king) for pawn in PAWNS for king in range(64) if king != pawn]
HELD_OUT = random.Random(0).sample(RACES, len(RACES) // 5)
FITTED = sorted(set(RACES) - set(HELD_OUT))
UNITS, PASSES, RATE = 8, 10, 0.007


def result(race: Race) -> float:
    """Return the moves that the king has to spare, and a half. So below 0, the pawn gets away."""
    pawn, king = race
    pawn_moves = 7 - pawn // 8
    king_moves = max(abs(king % 8 - pawn % 8), 7 - king // 8)  # To the queening square.
    return pawn_moves + 1 - king_moves + 0.5  # One move late will do: it takes the new queen.


def coordinates(race: Race) -> list[float]:
    """Return the rank and the file of each piece, from -1 to 1."""
    return [line / 3.5 - 1 for square in race for line in divmod(square, 8)]


def squares(race: Race) -> list[bool]:
    """Return a feature for each square that each piece might be on: 1 if it is, or else 0."""
    pawn, king = race
    return [square == pawn for square in PAWNS] + [square == king for square in range(64)]


def sum_guesses() -> dict[Race, float]:
    """Return what a weighted sum makes of each race, with a piece-square table for each piece."""
    weights = fit([Example(squares(race), result(race)) for race in FITTED], sweeps=3)
    return {race: predict(weights, squares(race)) for race in RACES}


def network_guesses(
    units: int = UNITS, passes: int = PASSES, rate: float = RATE, seed: int = 0
) -> Iterator[dict[Race, float]]:
    """Yield what a new network makes of each race, after each pass through the examples."""
    dice = random.Random(seed)
    network = untrained(4, units, dice)
    examples = [Example(coordinates(race), result(race)) for race in FITTED]
    for done in range(passes):
        dice.shuffle(examples)
        for example in examples:
            network.step(example, rate * (1 - done / passes))  # Smaller steps let it settle.
        guesses = {race: network.forward(coordinates(race))[1] for race in RACES}
        if not all(abs(guess) < 1000 for guess in guesses.values()):
            raise InputError(f"the weights have blown up: steps at a rate of {rate} overshoot")
        yield guesses


def mistakes(guesses: Mapping[Race, float]) -> int:
    """Count the held-out races in which the guess names the wrong winner."""
    return sum((guesses[race] > 0) != (result(race) > 0) for race in HELD_OUT)
