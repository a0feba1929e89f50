"""Least squares for an evaluation that adds up table entries, blended by phase of the game."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.parallel import with_progress

Floats = NDArray[np.float64]
Entries = NDArray[np.int32]

# What it costs, in squared error, for a weight to be 1 from zero, and 1 from its next phase.
# Without these, an entry that was seen once would take the blame for a whole game.
SHRINKING, SMOOTHING = 3.0, 40.0


class Samples(NamedTuple):
    """Positions at one stage of the game."""

    shares: Floats
    """How much each phase counts at this stage."""
    entries: Entries
    """A row for each position: the table entries that it looks up."""
    labels: Floats


def predict(weights: Floats, samples: Samples) -> Floats:
    """Score each position. `weights` has a row for each phase, and a column for each entry."""
    phases = np.flatnonzero(samples.shares)
    blended = np.sum([samples.shares[phase] * weights[phase] for phase in phases], axis=0)
    scores: Floats = blended.take(samples.entries).sum(axis=1)
    return scores


def credit(totals: Floats, samples: Samples, amounts: Floats, power: int = 1) -> None:
    """Add each position's amount to the total of every weight that it uses, by its share."""
    each = np.repeat(amounts, samples.entries.shape[1])
    sums = np.bincount(samples.entries.ravel(), each, totals.shape[1])
    for phase in np.flatnonzero(samples.shares):
        totals[phase] += samples.shares[phase] ** power * sums


def penalty_slope(weights: Floats) -> Floats:
    slope, steps = SHRINKING * weights, SMOOTHING * np.diff(weights, axis=0)
    slope[1:] += steps
    slope[:-1] -= steps
    return slope


def fit(stages: Sequence[Samples], start: Floats, steps: int) -> Floats:
    """Improve on the weights `start`, by so many steps of conjugate gradients.

    No sum goes through a linear-algebra library, whose rounding can depend on the cores.
    """
    weights, downhill = start.copy(), -penalty_slope(start)
    evidence = np.full_like(start, SHRINKING + SMOOTHING)
    for samples in stages:
        credit(downhill, samples, samples.labels - predict(weights, samples))
        credit(evidence, samples, np.ones_like(samples.labels), power=2)
    direction, last_steepness = np.zeros_like(start), 1.0
    for _ in with_progress("  Fitting", range(steps), steps):
        scaled = downhill / evidence  # Or the commonest entries would set the pace for all.
        steepness = (downhill * scaled).sum()
        if steepness == 0:
            break
        direction = scaled + steepness / last_steepness * direction
        bend = penalty_slope(direction)
        for samples in stages:
            credit(bend, samples, predict(direction, samples))
        stride = steepness / (direction * bend).sum()
        weights += stride * direction
        downhill -= stride * bend
        last_steepness = steepness
    return weights
