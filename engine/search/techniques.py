"""The switches of the search, by the names that players and `--without` know them by."""

from collections.abc import Iterable

# A group stands for techniques that were made to work together. Any other name is one technique.
GROUPS = {
    "reductions": ("late-moves", "history-penalty", "internal-reduction", "early-exit"),
    "futility": ("reverse-futility", "dull-moves"),
}


def ungrouped(names: Iterable[str]) -> list[str]:
    """Return the single techniques that these names stand for."""
    return [technique for name in names for technique in GROUPS.get(name, (name,))]
