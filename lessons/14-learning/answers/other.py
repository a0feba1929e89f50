"""Lesson 14's exercises, solved another way. The tests must accept these too."""


def predict(weights, features):
    total = 0
    for index in reversed(range(len(weights))):
        total += weights[index] * features[index]
    return total


def error(weights, examples):
    from math import dist

    guesses = [predict(weights, example.features) for example in examples]
    return dist(guesses, [example.result for example in examples]) / len(examples) ** 0.5


def best_change(values, misses):
    if not any(values):
        return 0
    spread = sum(value**2 for value in values)
    return sum(value / spread * misses[index] for index, value in enumerate(values))


def fit(examples, sweeps=100):
    # The sums that each change needs never alter, so the examples are read only once.
    *columns, results = zip(*([*features, result] for features, result in examples), strict=True)
    sums = [([predict(one, other) for other in columns], predict(one, results)) for one in columns]
    weights = [0] * len(columns)
    for index, (row, goal) in list(enumerate(sums)) * sweeps:
        if row[index]:
            weights[index] += (goal - predict(weights, row)) / row[index]
    return weights
