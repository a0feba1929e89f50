"""Lesson 21: a tiny network, and how it learns."""

import random
from copy import deepcopy

from pytest import approx

from engine.learning import Example
from engine.neural.tiny import Network, untrained
from lessons.support.checks import expect, fail


def forward(network, features):
    found = network.forward(features)
    if not isinstance(found, tuple | list) or len(found) != 2:
        fail(f"forward returned {found!r}", hint="Return two things: the levels, and the output.")
    return list(found[0]), found[1]


def stepped(features, result):
    """The lesson's network of one unit, after a step at the rate 0.1."""
    network = Network(first=[[1.0, -1.0]], biases=[0.0], last=[-0.5], base=2.5)
    network.step(Example(features, result), 0.1)
    return network


def rounded(numbers):
    return [round(number, 9) for number in numbers]


def numbers_of(network):
    """Each number but `base`, as the list that holds it and its place there."""
    rows = [*network.first, network.biases, network.last]
    return [(row, index) for row in rows for index in range(len(row))]


def test_a_level_is_a_bias_plus_a_weighted_sum():
    levels, _ = forward(Network([[1, 2], [3, 0]], [1, 10], [1, 1]), [2, 1])
    hint = {(4, 6): "Add each unit's bias to its sum."}
    expect(
        levels, [5, 16], "The levels for [2, 1], by rows [1, 2] and [3, 0], biases 1, 10", hint=hint
    )


def test_a_level_is_never_below_zero():
    levels, _ = forward(Network([[-1], [-1]], [1, 5], [1, 1]), [3])
    hint = {
        (-2, 2): "A negative sum gives a level of 0.",
        (1, 5): "Add the bias first, and only then raise a negative sum to 0.",
    }
    expect(
        levels, [0, 2], "The levels, when the weighted sums are -3 and the biases 1, 5", hint=hint
    )


def test_two_units_measure_how_far_apart_two_files_are():
    network = Network([[1, -1], [-1, 1]], [0, 0], [-1, -1], 2.5)
    files = [[0, 0], [3, 1], [0, 7]]
    hint = {
        (0, -2, -7): "Add `base` to the output.",
        (2.5, 0.5, 0): "Only the levels stop at 0. The output may be negative.",
    }
    outputs = [forward(network, pair)[1] for pair in files]
    expect(outputs, [2.5, 0.5, -4.5], f"The lesson's network's outputs for {files}", hint=hint)


def test_a_step_moves_the_base_towards_the_result():
    hint = {
        2.5: "`base` learns too. Its slope is 1.",
        2.6: "That is away from the result. The miss is the result less the output.",
        1.5: "Multiply each change by the rate.",
    }
    expect(round(stepped([3, 1], 0.5).base, 9), 2.4, "`base` after the lesson's step", hint=hint)


def test_a_last_weight_moves_by_its_units_level():
    hint = {(-0.6,): "The slope of a last weight is its unit's level."}
    expect(rounded(stepped([3, 1], 0.5).last), [-0.7], "`last` after the lesson's step", hint=hint)


def test_the_miss_is_passed_back_through_the_last_weight():
    network = stepped([3, 1], 0.5)
    hint = {
        (0,): "The biases learn too.",
        (-0.1,): "A unit reaches the output through its last weight, so multiply by that.",
        (0.07,): "Use the last weight as it was before this step changed it.",
    }
    expect(rounded(network.biases), [0.05], "`biases` after the lesson's step", hint=hint)
    hint = {(1.05, -0.95): "The slope of a first weight is the bias's, times its own feature."}
    expect(rounded(network.first[0]), [1.15, -0.95], "The row after the lesson's step", hint=hint)


def test_a_unit_at_level_zero_is_left_alone():
    network = stepped([1, 3], 0.5)
    hint = "This unit's sum was -2, so it had no part in the miss. Skip a unit whose level is 0."
    found = [*network.first[0], *network.biases, *network.last]
    expect(found, [1, -1, 0, -0.5], "The unit's row, bias and last weight", hint=hint)


def test_each_change_agrees_with_a_slope_measured_by_nudging():
    dice = random.Random(21)
    for _ in range(5):
        before, features = untrained(3, 6, dice), [dice.uniform(-1, 1) for _ in range(3)]
        after, output = deepcopy(before), forward(before, features)[1]
        after.step(Example(features, output + 2), 0.25)
        for (old, index), (new, _) in zip(numbers_of(before), numbers_of(after), strict=True):
            number = old[index]
            old[index] += 1e-6
            slope = (forward(before, features)[1] - output) / 1e-6
            old[index] = number
            if new[index] - number != approx(0.25 * 2 * slope, abs=1e-5):
                fail(
                    f"With six units, a rate of 0.25 and a miss of 2, a number with the slope "
                    f"{slope:.4f} changed by {new[index] - number:.4f}",
                    hint="One unit works. Does every unit get its turn, all with the same miss?",
                )


def test_a_network_learns_what_no_weighted_sum_can():
    """A network learns whether two features are alike, which no weighted sum can."""
    examples = [Example([one, other], one * other) for one in (-1, 1) for other in (-1, 1)]
    network = untrained(2, 8, random.Random(0))
    for example in examples * 200:
        network.step(example, 0.05)
    outputs = [round(forward(network, example.features)[1], 1) for example in examples]
    expect(outputs, [1, -1, -1, 1], "The outputs for alike, unlike, unlike and alike")
