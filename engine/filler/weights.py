"""The numbers that Filler learned from self-play, and the file that holds them."""

import json
from typing import NamedTuple

from engine import datafiles
from engine.errors import InputError

FILE = "filler-weights.json"
VERSION = 1
# A cell is contested while it is free and both sides can still reach it. A "lead" is the mover's
# count less the opponent's, and a "grab" is the contested cells that one colour would absorb.
FEATURE_NAMES = (
    "Lead in cells owned",
    "Lead in cells enclosed",
    "Lead in contested cells that are nearer",
    "Lead in contested cells within two steps",
    "Contested cells equally near to both",
    "The mover's best grab",
    "The opponent's best grab",
    "Having the move",
)
# Each feature has a weight for each of these numbers of contested cells, and a blend in between.
STAGES = (1, 6, 16, 32, 54)


class Weights(NamedTuple):
    by_feature: list[list[int]]
    """In hundredths of a cell: a row for each feature, and a column for each stage."""
    doubt: tuple[float, float] = (1.0, 0.0)
    """How far to distrust a forecast: see `odds.chance`."""


def shares(contested: int) -> list[float]:
    """Return how much each stage counts when so many cells are contested. The sum is 1."""
    upper = next(stage for stage in range(1, len(STAGES)) if contested <= STAGES[stage])
    part = max(0, contested - STAGES[upper - 1]) / (STAGES[upper] - STAGES[upper - 1])
    return [{upper - 1: 1 - part, upper: part}.get(stage, 0.0) for stage in range(len(STAGES))]


def blend(weights: Weights, contested: int) -> list[int]:
    """Return one weight for each feature."""
    parts = shares(contested)
    return [
        round(sum(part * weight for part, weight in zip(parts, row, strict=True)))
        for row in weights.by_feature
    ]


def pack(weights: Weights) -> bytes:
    named = dict(zip(FEATURE_NAMES, weights.by_feature, strict=True))
    stored = {"version": VERSION, "stages": STAGES, **named, "doubt": weights.doubt}
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def unpack(content: bytes) -> Weights:
    try:
        stored = json.loads(content)
        rows = [[int(weight) for weight in stored[name]] for name in FEATURE_NAMES]
        base, growth = map(float, stored["doubt"])
        fits = stored["version"] == VERSION and {len(row) for row in rows} == {len(STAGES)}
    except (ValueError, KeyError, TypeError, OverflowError):
        fits = False
    if not (fits and base > 0 and growth >= 0):
        raise InputError(f"engine/data/{FILE} is damaged, or not version {VERSION} of its format")
    return Weights(rows, (base, growth))


def shipped() -> Weights:
    return unpack(datafiles.read(FILE))
