"""The terms of each Filler evaluation, for the mover. Each imports what its lesson adds."""

from engine import bits
from engine.filler.game import Filler

# As in strong.py, where compiling hides them from other modules.
OWNED, NEARER = 100, 80


def cells(game: Filler) -> dict[str, int]:
    return {"own cells": bits.count(game.own), "their cells": -bits.count(game.theirs)}


def strong(game: Filler) -> dict[str, int]:
    from engine.filler.strong import race

    nearer = NEARER * race(game.own, game.theirs, game.free)
    return {"cells owned": OWNED * sum(cells(game).values()), "cells nearer": nearer}


def learned(game: Filler) -> dict[str, int]:
    from engine.filler.learned import FEATURE_NAMES, Features, shipped_table

    features = Features()
    row = len(FEATURE_NAMES) * features.measure(game)
    return {
        name.lower(): shipped_table()[row + at] * features.values[at]
        for at, name in enumerate(FEATURE_NAMES)
    }
