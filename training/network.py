"""Fits engine/data/chess-network.bin to positions that Stockfish has labelled.

The fit is gradient descent, by the rule called Adam, on the squared error in the chance of winning.
It runs in floating point, and the weights are rounded at the end. Each batch of games and each
pass over them is kept in the cache, so an interrupted run goes on where it stopped.
"""

import json
import math
import pickle
import sys
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from coursekit.build.cache import cached_bytes, digest
from engine.chess.pieces import KING
from engine.neural import weights
from engine.neural.weights import FIRST_ONE, INPUTS, LAST_ONE, POINTS, STAGES, UNITS
from training.chess_games import examples
from training.parallel import spread, with_progress

BATCHES = 64  # Of games. The first is held out: it measures the error, and is never learned from.
PASSES = 8
STEP_SIZE = 4096  # Positions.
RATE = 0.004
DOUBT = 250  # A lead of this many points makes the odds of winning e to 1.
MEMORY, LONG_MEMORY = 0.9, 0.999
LIMITS = (weights.FIRST_LIMIT / FIRST_ONE,) * 2 + (weights.LAST_LIMIT / LAST_ONE, 10)

# Each piece's input in White's view, with NOBODY for the rest. `flips` is for mover and opponent.
POSITION = np.dtype([("pieces", "u2", 32), ("flips", "u2", 2), ("turn", "u1"), ("score", "i2")])
NOBODY = INPUTS


def positions(batch: int) -> np.ndarray:
    found = examples(batch)
    sets = found["sides"][:, :, None] & found["kinds"][:, None, :]
    rows, pieces = np.unpackbits(sets.reshape(-1, 12).view("u1"), 1, bitorder="little").nonzero()
    table = np.zeros(len(found), POSITION)
    table["pieces"] = NOBODY
    table["pieces"][rows, np.arange(len(rows)) - np.searchsorted(rows, rows)] = pieces
    for view, side in enumerate((found["turn"], 1 - found["turn"])):
        king = np.bitwise_count(sets[np.arange(len(found)), side, KING] - np.uint64(1))
        table["flips"][:, view] = 56 * side + 7 * (king % 8 < 4)
    table["turn"], table["score"] = found["turn"], found["score"]
    return table


def inputs_of(table: np.ndarray) -> tuple[csr_array, np.ndarray]:
    """Return two rows of inputs for each position, the mover's view first, and its stage."""
    pieces, flips = table["pieces"][:, None, :], table["flips"][:, :, None]
    seen = ((pieces ^ flips) + (flips >= 56) * np.uint16(INPUTS // 2)) % np.uint16(INPUTS)
    present = np.broadcast_to(pieces != NOBODY, seen.shape)
    counts = present.sum(2, dtype="i4")
    columns, ends = seen[present].astype("i4"), np.append(0, counts).cumsum(dtype="i4")
    rows = csr_array((np.ones(len(columns), "f4"), columns, ends), (2 * len(table), INPUTS))
    return rows, (counts[:, 0] - 1) // 8


def chance(scores: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-scores / DOUBT)), "f4")


class Fit:
    """The layers, in the order of the file, and a running mean of each slope and of its square."""

    def __init__(self, seed: int) -> None:
        normal = np.random.default_rng(seed).normal
        first, last = normal(0, 0.05, (INPUTS, UNITS)), normal(0, 0.1, (STAGES, 2 * UNITS))
        layers = first, np.full(UNITS, 0.1), last, np.zeros(STAGES)
        self.layers = [layer.astype("f4") for layer in layers]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def slopes(self, table: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
        """Return the error's slope for each layer, and how far off each chance is."""
        first, bias, last, points = self.layers
        rows, stage = inputs_of(table)
        sums = rows @ first
        sums += bias
        levels = sums.clip(0, 1, out=sums).reshape(len(table), -1)
        squared, stages = levels * levels, np.eye(STAGES, dtype="f4")[stage]
        guess = chance(POINTS * ((squared @ last.T + points) * stages).sum(1))
        misses = guess - chance(table["score"])
        blame = stages * (misses * guess * (1 - guess) * (POINTS / DOUBT))[:, None]
        back = blame @ (2 * last)
        back *= levels
        back *= levels < 1
        back = back.reshape(-1, UNITS)
        return [rows.T @ back, back.sum(0), blame.T @ squared, blame.sum(0)], misses

    def descend(self, slopes: list[np.ndarray], rate: float) -> None:
        self.steps += 1
        rate *= math.sqrt(1 - LONG_MEMORY**self.steps) / (1 - MEMORY**self.steps)
        parts = zip(self.layers, slopes, self.means, self.squares, LIMITS, strict=True)
        for layer, slope, mean, square, limit in parts:
            mean += (1 - MEMORY) * (slope - mean)
            square += (1 - LONG_MEMORY) * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)
            layer.clip(-limit, limit, out=layer)

    def after_pass(self, table: np.ndarray, number: int) -> bytes:
        order = np.random.default_rng(number).permutation(len(table))
        starts = range(0, len(table), STEP_SIZE)
        for start in with_progress(f"Pass {number + 1} of {PASSES}", starts, len(starts)):
            done = (number + start / len(table)) / PASSES
            slopes, _ = self.slopes(table.take(order[start : start + STEP_SIZE]))
            self.descend(slopes, RATE * (1 - done))
        return pickle.dumps(self)

    def rounded(self) -> list[int]:
        ones = zip(self.layers, (FIRST_ONE, FIRST_ONE, LAST_ONE, POINTS), strict=True)
        return [round(number) for layer, one in ones for number in (layer * one).flat]


def train(seed: int) -> dict[str, bytes]:
    held_out, *rest = spread("Labelling", positions, range(seed * BATCHES, (seed + 1) * BATCHES))
    table, fit = np.concatenate(rest), Fit(seed)
    del rest
    print(f"{len(table):,} positions, and {len(held_out):,} held out", file=sys.stderr)
    sources = (Path(file).read_bytes() for file in (__file__, weights.__file__))
    key = digest(*sources, table["score"].tobytes())
    passes = []
    for number in range(PASSES):
        learn = partial(fit.after_pass, table, number)
        fit = pickle.loads(cached_bytes("chess-network", digest(key, str(number)), learn))
        error = math.sqrt(np.mean(fit.slopes(held_out)[1] ** 2))
        print(f"Error in the chance, on held-out games: {error:.2%}", file=sys.stderr)
        passes.append({"Pass": number + 1, "Error": round(100 * error, 2)})
    file = weights.pack(numbers := fit.rounded())
    sizes = {"positions": len(table), "held out": len(held_out), "units": UNITS}
    report = sizes | {"weights": len(numbers), "bytes": len(file), "passes": passes}
    return {weights.FILE: file, "network.json": f"{json.dumps(report, indent=1)}\n".encode()}
