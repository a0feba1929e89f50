"""Minimax as you would do it on paper, on a tree written out as nested lists."""

from typing import TypeAlias

# A leaf is a score for the player called Max. Anything else is a list of choices.
Branch: TypeAlias = "int | list[Branch]"


def minimax_value(tree: Branch, max_to_move: bool = True) -> int:
    """Return the leaf that is reached if Max always picks the highest and Min the lowest."""
    if isinstance(tree, int):
        return tree
    values = [minimax_value(branch, not max_to_move) for branch in tree]
    return max(values) if max_to_move else min(values)
