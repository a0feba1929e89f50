"""Trains Othello's pattern tables: play, fit, and play again with what was learned.

Each entry has a weight for 8, 24, 40 and 56 empty squares, and is blended in between.
othello_games.py labels the positions. The fit is least squares by conjugate gradients, with small
penalties on a weight's size and on its change from phase to phase. It ends by printing the error of
`strong` and of the new tables, on games that `strong` played and that were not fitted.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from engine.othello import patterns
from engine.othello.learned import Learned
from engine.othello.patterns import PHASES, STARTS
from training import tables
from training.othello_errors import held_out_errors
from training.othello_games import SelfPlay, rewind
from training.parallel import spread
from training.tables import Entries, Floats, Samples


class Round(NamedTuple):
    games: int
    depth: int
    rounds_kept: int
    """How many rounds' games are fitted, counting this one. Older labels are worse."""
    steps: int


ROUNDS = (
    Round(6_000, 2, 1, 25),
    Round(14_000, 2, 2, 20),
    Round(22_000, 3, 2, 20),
    Round(30_000, 3, 3, 35),
)
BATCH = 250  # Games to a job.
HELD_OUT = 500


@cache
def shared_entries() -> Entries:
    """Return the entry whose weight each entry takes: an edge read backwards is the same edge."""
    shared = np.arange(STARTS["end"], dtype=np.int32)
    for pattern in patterns.PATTERNS:
        squares, *images = patterns.images(pattern)
        numbers = np.arange(3 ** len(squares), dtype=np.int32)
        table = shared[STARTS[pattern] :][: len(numbers)]
        for image in images:
            if set(image) == set(squares):
                places = enumerate(map(squares.index, image))
                mirrored = sum(numbers // 3**old % 3 * 3**new for old, new in places)
                np.minimum(table, STARTS[pattern] + mirrored, out=table)
    return shared


def play_batch(play: SelfPlay, numbers: range) -> tuple[Entries, Floats]:
    """Play these games, and return the entries and the label of each position in them."""
    reader = Learned(bytes(len(PHASES) * STARTS["end"]))
    entries, kept = [], []
    for game, labels in play.games(numbers):
        for ply in rewind(game):
            reader.score(game)
            entries += reader.entries
            kept.append(labels[ply])
    return shared_entries()[np.array(entries).reshape(len(kept), -1)], np.array(kept)


def by_stage(batches: Sequence[tuple[Entries, Floats]]) -> list[Samples]:
    """Sort positions by their number of empty squares, which is what their last entry counts."""
    entries = np.concatenate([batch[0] for batch in batches])
    labels = np.concatenate([batch[1] for batch in batches])
    empties = entries[:, -1] - STARTS["empty squares"]
    stages = []
    for empty in np.unique(empties):
        distances = np.abs(np.clip(empty, PHASES[0], PHASES[-1]) - np.array(PHASES))
        shares = np.maximum(0, 1 - distances / (PHASES[1] - PHASES[0]))
        stages.append(Samples(shares, entries[empties == empty], labels[empties == empty]))
    return stages


def as_bytes(weights: Floats) -> bytes:
    steps = np.rint(patterns.STEPS_PER_DISC * weights[:, shared_entries()]) + patterns.ZERO
    return bytes(np.clip(steps, 0, 255).astype(np.uint8).T.tobytes())


def learn(seed: int, rounds: Sequence[Round]) -> bytes:
    """Return weights for `Learned`. The first round is played with the written evaluation."""
    weights, first_game = np.zeros((len(PHASES), STARTS["end"])), 0
    history: list[list[tuple[Entries, Floats]]] = []
    for number, (games, depth, rounds_kept, steps) in enumerate(rounds, start=1):
        play = SelfPlay(seed, depth, as_bytes(weights) if history else None)
        numbers = range(first_game, first_game + games)
        jobs = [numbers[start : start + BATCH] for start in range(0, games, BATCH)]
        label = f"Round {number} of {len(rounds)}: {games:,} games"
        history = [*history, spread(label, partial(play_batch, play), jobs)][-rounds_kept:]
        weights = tables.fit(by_stage([b for past in history for b in past]), weights, steps)
        first_game += games
    return as_bytes(weights)


def train(seed: int) -> dict[str, bytes]:
    weights = learn(seed, ROUNDS)
    print(f"Error in discs (root mean square) on {HELD_OUT} games that were not trained on:")
    for row in held_out_errors(Learned(weights), seed, HELD_OUT):
        print("  " + ", ".join(f"{heading}: {value}" for heading, value in row.items()))
    return {patterns.FILE: patterns.pack(weights)}
