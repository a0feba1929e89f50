"""Random game trees, for trying a search on more shapes than anyone would draw."""

import json
import random

from engine import catalog


def random_tree(seed, height=4):
    """Return nested lists of uneven width and depth, with many equal leaves."""
    numbers = random.Random(seed)

    def grow(left):
        if left == 0 or (left < height and numbers.random() < 0.2):
            return numbers.randint(-9, 9)
        return [grow(left - 1) for _ in range(numbers.randint(1, 4))]

    return grow(height)


def tree_game(tree):
    return catalog.new_game("tree", json.dumps(tree))
