"""Least squares in plain Python: the weights that best turn features into results."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple


class Example(NamedTuple):
    features: Sequence[float]
    """What was measured in a position, for the side to move."""
    result: float
    """By how much that side went on to win."""


def predict(weights: Sequence[float], features: Sequence[float]) -> float:
    """Multiply each feature by its weight, and add them up."""
    return sum(weight * feature for weight, feature in zip(weights, features, strict=True))


def error(weights: Sequence[float], examples: Sequence[Example]) -> float:
    """Return the root of the mean of the squared misses. A miss is a result less its prediction."""
    squares = [(result - predict(weights, features)) ** 2 for features, result in examples]
    return sqrt(sum(squares) / len(squares))


def best_change(values: Sequence[float], misses: Sequence[float]) -> float:
    """Return what to add to one weight, to make the squared misses as small as it alone can.

    `values` are that weight's feature in each example. If they are all 0, the answer is 0.
    """
    spread = predict(values, values)
    return predict(values, misses) / spread if spread else 0.0


def fit(examples: Sequence[Example], sweeps: int = 100) -> list[float]:
    """Return a weight for each feature, starting from zeros. There is at least one example.

    A sweep makes the best change to each weight in turn, from the first to the last. Each change
    is worked out from the misses that the one before it left.
    """
    columns = list(zip(*(example.features for example in examples), strict=True))
    weights = [0.0] * len(columns)
    misses = [example.result for example in examples]
    for _ in range(sweeps):
        for index, values in enumerate(columns):
            change = best_change(values, misses)
            weights[index] += change
            misses = [miss - change * value for miss, value in zip(misses, values, strict=True)]
    return weights
