"""Fits the strong Othello evaluation to its own games, and prints a table for weights.py.

The games are played with the present weights, so a fit can be pasted in and run again.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from operator import mul

from engine.othello.game import Othello
from engine.othello.strong import Strong
from engine.othello.weights import PHASES, WEIGHTS, shares
from engine.scores import proven_result
from engine.search.minimax import Minimax
from training.parallel import spread

GAMES = 2000
DEPTH = 3
SOLVED_FROM = 7  # Empty squares.
# A search meets far worse positions than a good game does, so some moves are played at random.
RANDOM_MOVES = 0.12
# How much of a position's target comes from the play after it, and not from its own search.
HINDSIGHT = 0.85
# Pulls each weight towards that of the next phase, which settles those with little evidence.
SMOOTHING = 30.0


def samples(seed: int) -> Iterator[tuple[int, list[float]]]:
    """Play a game. For each position, yield its empty squares, and its features then its target."""
    numbers, game, strong = random.Random(seed), Othello(), Strong()
    search, seen = Minimax(strong), []
    while moves := game.legal_moves():
        empty = strong.measure(game)
        features = list(strong.features)
        best, score = search.best(game, moves, 2 * empty if empty <= SOLVED_FROM else DEPTH)
        result = proven_result(score)
        wander = game.ply < game.opening_plies or numbers.random() < RANDOM_MOVES
        move = numbers.choice(moves) if wander else best
        seen.append((empty, features, 100 * result[0] if result else score, move == best))
        game.play(move)
    target = 100.0 * game.margin()
    for empty, features, score, played_best in reversed(seen):
        target = (1 - HINDSIGHT) * score - HINDSIGHT * target if played_best else score
        yield empty, [*features, target]


def normal_equations(by_empty: dict[int, list[list[float]]]) -> list[list[float]]:
    """Return the least-squares equations, one for each feature and phase, right sides last."""
    phases, unknowns = len(PHASES), len(WEIGHTS) * len(PHASES)
    rows = [[0.0] * (unknowns + 1) for _ in range(unknowns)]
    for empty, found in by_empty.items():
        *columns, targets = zip(*found, strict=True)
        active = [(phase, share) for phase, share in enumerate(shares(empty)) if share]
        for a, b in combinations_with_replacement(range(len(columns)), 2):
            total = sum(map(mul, columns[a], columns[b]))
            for (p, p_share), (q, q_share) in product(active, active):
                for i, j in {(a, b), (b, a)}:
                    rows[i * phases + p][j * phases + q] += total * p_share * q_share
        for (a, column), (p, share) in product(enumerate(columns), active):
            rows[a * phases + p][-1] += share * sum(map(mul, column, targets))
    for index in range(unknowns):
        if (index + 1) % phases:
            for i, j in product((index, index + 1), repeat=2):
                rows[i][j] += SMOOTHING if i == j else -SMOOTHING
    return rows


def solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. Least-squares equations need no pivoting."""
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[v - row[index] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def play(seed: int) -> list[tuple[int, list[float]]]:
    return list(samples(seed))


def train(seed: int) -> dict[str, bytes]:
    """Print the table. It is source code, so there is no data file to write."""
    by_empty = defaultdict(list)
    for game in spread(f"{GAMES:,} games", play, range(seed * GAMES, (seed + 1) * GAMES)):
        for empty, sample in game:
            by_empty[empty].append(sample)
    weights = iter(solve(normal_equations(by_empty)))
    for name in WEIGHTS:
        print(f'    "{name}": {tuple(round(next(weights)) for _ in PHASES)},')
    return {}
