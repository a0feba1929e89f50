"""Fits engine/chess/fitted.json, the weights of the positional evaluation.

Stockfish plays shallow games against itself, with some random moves so that lopsided positions
occur too. Its score labels each quiet position, and logistic regression finds the weights that
come closest to those labels.
"""

import json
import random
import sys
from collections.abc import Iterator
from subprocess import PIPE, Popen

import numpy as np

from coursekit.build.cache import cached_bytes, digest
from engine.chess import terms
from engine.chess.game import Chess
from engine.chess.positional import Ledger
from engine.chess.tapered import blend, phase
from training.parallel import spread
from training.programs import system_program

BATCHES, GAMES_IN_BATCH = 28, 100
DEPTH = 4
RANDOM_SHARE = 0.06
# A game stops once a side is this far ahead, in hundredths of a pawn.
DECIDED = 1200
# A lead of this much is taken as odds of e to 1.
SCALE = 250
RIDGE = 6.0
STEPS = 45
# A label whose chance is further than this from the fit's saw a tactic, and is left out.
TACTICS = 0.22

Label = tuple[str, int]


def labelled_games(batch: int) -> Iterator[Label]:
    numbers = random.Random(batch)
    program = system_program("stockfish", "stockfish")
    with Popen([program], stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as teacher:
        assert teacher.stdin and teacher.stdout
        for _ in range(GAMES_IN_BATCH):
            game = Chess()
            while not game.is_over() and game.ply < 200:
                print(f"position fen {game.position()}\ngo depth {DEPTH}", file=teacher.stdin)
                while (words := teacher.stdout.readline().split())[0] != "bestmove":
                    verdict = words
                score = int(verdict[verdict.index("cp") + 1]) if "cp" in verdict else DECIDED
                if abs(score) >= DECIDED:
                    break
                move = game.parse_move(words[1])
                if not (game.in_check() or game.is_capture(move) or game.promise(move)):
                    yield game.position(), score
                wander = game.ply < 6 or numbers.random() < RANDOM_SHARE
                game.play(numbers.choice(sorted(game.legal_moves())) if wander else move)


def labels(batch: int) -> list[Label]:
    key = digest(f"{batch} {GAMES_IN_BATCH} {DEPTH} {RANDOM_SHARE} {DECIDED}")
    text = cached_bytes("chess-labels", key, lambda: json.dumps([*labelled_games(batch)]).encode())
    return [(position, score) for position, score in json.loads(text)]


def examples(batch: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return for each position its count of each term, its share of middlegame, and its label."""
    positions, scores = zip(*labels(batch), strict=True)
    counts = np.zeros((len(positions), terms.COUNT), np.int8)
    shares, ledger = np.zeros(len(positions), np.float32), Ledger()
    for row, position in enumerate(positions):
        board = Chess(position).board
        counts[row] = ledger.count_terms(board)
        shares[row] = blend(1000, 0, phase(board)) / 1000
    return counts, shares, np.array(scores, np.float32)


def chance(scores: np.ndarray) -> np.ndarray:
    return np.asarray(1 / (1 + np.exp(-scores / SCALE)))


def fit(counts: np.ndarray, shares: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Return the middlegame weights and then the endgame weights, by logistic regression."""
    rows = np.hstack([counts * shares[:, None], counts * (1 - shares[:, None])])
    # Rare terms are drawn towards 0. The prices of the pieces are left free.
    ridge = np.tile(np.where(np.arange(terms.COUNT) < terms.SIZES["MATERIAL"], 1e-3, RIDGE), 2)
    # The curvature is at most this anywhere, so one inverse serves for every step.
    step = np.linalg.inv((rows.T @ rows).astype(float) + np.diag(ridge))
    weights, wanted = np.zeros(2 * terms.COUNT), chance(scores)
    for number in range(STEPS):
        errors = wanted - chance(rows @ weights.astype(np.float32))
        if number >= STEPS // 3:
            errors[abs(errors) > TACTICS] = 0
        weights += step @ (4 * SCALE * (errors @ rows) - ridge * weights)
    print(f"{len(rows):,} positions, mean error {abs(errors).mean():.3f}", file=sys.stderr)
    return weights


def train(seed: int) -> dict[str, bytes]:
    batches = spread("Labelling", examples, range(seed * BATCHES, (seed + 1) * BATCHES))
    weights = fit(*(np.concatenate(column) for column in zip(*batches, strict=True)))
    middlegame, endgame = np.rint(weights).astype(int).reshape(2, -1).tolist()
    text = json.dumps({"middlegame": middlegame, "endgame": endgame}, separators=(",", ":"))
    return {"fitted.json": f"{text}\n".encode()}
