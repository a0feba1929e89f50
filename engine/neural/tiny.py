"""A neural network with one hidden layer, small enough to follow by hand."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from engine.learning import Example, predict


@dataclass
class Network:
    first: list[list[float]]
    """For each unit, a row with a weight for each feature."""
    biases: list[float]
    """For each unit, what its sum starts from."""
    last: list[float]
    """For each unit, the weight of its level in the output."""
    base: float = 0.0
    """What the output starts from."""

    def forward(self, features: Sequence[float]) -> tuple[list[float], float]:
        """Return each unit's level, and the output.

        A unit's level is its bias plus its weighted sum of the features, or 0 if that is negative.
        The output is `base` plus the weighted sum of the levels. `predict` makes a weighted sum.
        """
        units = zip(self.first, self.biases, strict=True)
        levels = [max(0.0, bias + predict(row, features)) for row, bias in units]
        return levels, self.base + predict(self.last, levels)

    def step(self, example: Example, rate: float) -> None:
        """Add `rate * miss * slope` to every number in the network.

        The miss is the example's result less the output. A number's slope is how fast the output
        rises with it, in the network as it was before the step. A unit at level 0 has no slopes.
        """
        levels, output = self.forward(example.features)
        push = rate * (example.result - output)
        self.base += push
        for unit, level in enumerate(levels):
            if level > 0:
                passed_back = push * self.last[unit]
                self.last[unit] += push * level
                self.biases[unit] += passed_back
                for index, feature in enumerate(example.features):
                    self.first[unit][index] += passed_back * feature


def untrained(features: int, units: int, dice: random.Random) -> Network:
    """Units that began alike would get the same steps and stay alike. So they begin at random."""

    def row(length: int, size: float) -> list[float]:
        return [dice.uniform(-size, size) for _ in range(length)]

    return Network([row(features, 1) for _ in range(units)], row(units, 0.5), row(units, 0.3))
