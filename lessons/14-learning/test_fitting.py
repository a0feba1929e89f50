import random
from math import sqrt

import pytest

from engine.learning import Example, best_change, error, fit, predict
from lessons.support.checks import expect, explained

# The lesson's three positions.
BY_HAND = [Example((2, 0), 2), Example((0, 2), 4), Example((2, 2), 6)]


def near(value, within=1e-9):
    return pytest.approx(value, abs=within)


def made_up(weights, count, noise, seed):
    """Examples whose results come from known weights. Their features differ widely in size."""
    numbers, examples = random.Random(seed), []
    for _ in range(count):
        features = [numbers.randint(-(4**n), 4**n) for n in range(len(weights))]
        result = sum(w * x for w, x in zip(weights, features, strict=True))
        examples.append(Example(features, result + numbers.gauss(0, noise)))
    return examples


def test_a_prediction_is_each_feature_times_its_weight():
    found, hint = (
        predict([1.5, -2, 7], [2, 3, 0]),
        {(3, -6, 0): "Add the products up to one number."},
    )
    expect(found, near(-3), "predict([1.5, -2, 7], [2, 3, 0])", hint=hint)


def test_the_error_is_the_root_of_the_mean_squared_miss():
    def hint(got):
        return {
            2: "That is the mean of the squares. Its root is still to take.",
            2.449: "That is the root of the sum. Take the mean, and only then the root.",
            0.816: "The root was taken too soon. Take the mean, and only then the root.",
            1.333: "That is the mean size of a miss. Square each one first.",
        }.get(round(got, 3))

    expect(error([2, 1.5], BY_HAND), near(sqrt(2)), "The error of misses -2, 1, -1", hint=hint)
    expect(error([1, 2], BY_HAND), near(0), "The error of weights that never miss")


@pytest.mark.parametrize(
    ("values", "misses", "change"),
    [([2, 0, 2], [2, 4, 6], 2), ([2, 0, 2], [-2, 1, -1], -0.75), ([-1, 3], [-4, 2], 1)],
)
def test_the_best_change_follows_the_misses(values, misses, change):
    top = sum(value * miss for value, miss in zip(values, misses, strict=True))
    hint = {top / sum(values): "Divide by the sum of value times value, not of the values."}
    expect(best_change(values, misses), near(change), f"best_change({values}, {misses})", hint=hint)


def test_a_feature_that_is_always_zero_keeps_its_weight():
    what, hint = "best_change([0, 0], [3, 5])", "Check the sum of squares before you divide by it."
    with explained(ZeroDivisionError, what, hint):
        expect(best_change([0, 0], [3, 5]), 0, what)


@pytest.mark.parametrize(("sweeps", "weights"), [(0, [0, 0]), (1, [2, 1.5]), (2, [1.25, 1.875])])
def test_each_sweep_matches_the_one_done_by_hand(sweeps, weights):
    hint = {
        (2, 2.5): "Before the next weight, take change times value off each miss.",
        (-0.75, 0.375): "That is the last change alone. Add the change to its weight.",
    }
    expect(
        list(fit(BY_HAND, sweeps)),
        near(weights),
        f"After {sweeps} sweeps, as in the lesson's table",
        hint=hint,
    )


def test_fitting_finds_the_weights_behind_noisy_results():
    hidden = [3, -1, 0.5, 0]
    found = fit(made_up(hidden, 400, noise=1, seed=1), 20)
    expect(list(found), near(hidden, 0.2), "The weights fitted to 400 examples")


def test_too_few_examples_are_fitted_better_and_predict_worse():
    hidden = [3, -1, 0.5, 0]
    few, many, unseen = (made_up(hidden, count, 5, seed=count) for count in (4, 200, 300))
    overfitted, sound = fit(few), fit(many)
    expect(error(overfitted, few) < error(sound, few), True, "A lower error on its own examples")
    expect(error(overfitted, unseen) > error(sound, unseen), True, "A higher error on others")
