"""The chess network: its arithmetic against numpy's, its file, its fit, and mating a lone king."""

import os
import random
import subprocess
import sys
from pathlib import Path

import chess
import numpy as np
import pytest

from engine import datafiles
from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.errors import InputError
from engine.neural import weights
from training import chess_games, network

ROOT = Path(__file__).parents[2]
CROWD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"
MATE = """
import sys
from engine import catalog
from engine.player import Settings

game = catalog.new_game("chess", sys.argv[1])
hunter = catalog.new_player("chess", None, Settings(nodes=30_000))
hunted = catalog.new_player("chess", "selective", Settings(nodes=5000))
while not game.is_over():
    game.play((hunted if game.ply % 2 else hunter).move(game).move)
print(*map(game.move_text, game.history()))
"""
EXTREME = """
from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.neural import weights as w

for first in (w.FIRST_LIMIT, -w.FIRST_LIMIT):
    for last in (w.LAST_LIMIT, -w.LAST_LIMIT):
        numbers = [first] * w.FIRST_COUNT + [last] * w.LAST_COUNT + [0] * w.STAGES
        judge = Neural(w.unpack(w.pack(numbers)))
        print(judge.score(Chess()), judge.view(Chess().board, 0).output(6))
"""


def run(root, program, *arguments):
    command = [sys.executable, "-P", "-c", program, *arguments]
    return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(root)}, text=True)


def wander(seed, steps=300):
    """One game, again and again, as a search sees it: moves are played and taken back."""
    numbers, game = random.Random(seed), Chess()
    for _ in range(steps):
        if game.is_over() or (game.ply and numbers.random() < 0.2):
            game.undo()
        else:
            moves = game.legal_moves()
            game.play(max(numbers.choices(moves, k=3), key=game.is_capture))
        yield game


def examples(games, score=lambda game: 0):
    rows = [(list(it.board.by_side), list(it.board.by_kind), it.turn, score(it)) for it in games]
    return np.array(rows, chess_games.EXAMPLE)


@pytest.fixture
def table_of(monkeypatch):
    def table(found):
        monkeypatch.setattr(network, "examples", lambda batch: found)
        return network.positions(0)

    return table


def afresh(numbers, board):
    """The network's output, from nothing but its weights and a python-chess board."""
    first = np.reshape(numbers[: weights.FIRST_COUNT], (-1, weights.UNITS))
    last = np.reshape(numbers[weights.FIRST_COUNT : -weights.STAGES], (weights.STAGES, -1))
    sums = []
    for viewer in (board.turn, not board.turn):
        seen = board if viewer == chess.WHITE else board.mirror()
        if chess.square_file(seen.king(chess.WHITE)) < 4:
            seen = seen.transform(chess.flip_horizontal)
        pieces = seen.piece_map().items()
        rows = [64 * "PNBRQKpnbrqk".index(piece.symbol()) + square for square, piece in pieces]
        sums += list(first[[*rows, -1]].sum(0))
    stage = (len(board.piece_map()) - 1) // 8
    total = int(np.clip(sums, 0, 255) ** 2 @ last[stage])
    return total * 400 // (255 * 255 * 64) + numbers[stage - weights.STAGES]


@pytest.mark.parametrize("seed", range(2))
def test_updating_as_moves_are_played_gives_what_summing_afresh_gives(seed):
    numbers = np.array([*network.Fit(seed).rounded()[:-4], 11, -22, 33, -44])
    judge = Neural(weights.unpack(weights.pack(numbers)))
    for game in wander(seed):
        assert judge.opinion(game.board) == afresh(numbers, chess.Board(game.position()))


def test_the_engine_scores_as_the_fit_did_but_for_rounding(table_of):
    fit = network.Fit(3)
    judge = Neural(weights.Weights(fit.rounded()))
    found = examples(wander(3), lambda game: judge.opinion(game.board))
    assert np.ptp(found["score"]) > 100
    assert np.abs(fit.slopes(table_of(found))[1]).max() < 0.01


def test_the_slopes_are_those_that_nudging_a_weight_shows(table_of):
    table = table_of(examples(wander(4, 60), lambda game: 300 - 10 * game.ply))
    fit, nudge = network.Fit(4), 0.004
    for layer, slope in zip(fit.layers, fit.slopes(table)[0], strict=True):
        place, errors = np.abs(slope).argmax(), []
        for step in (nudge, -2 * nudge, nudge):
            layer.flat[place] += step
            errors.append((fit.slopes(table)[1].astype(float) ** 2).sum() / 2)
        assert slope.flat[place] == pytest.approx((errors[0] - errors[1]) / 2 / nudge, rel=0.05)


def test_an_interrupted_fit_goes_on_to_the_same_weights(monkeypatch, tmp_path):
    def lead(game):
        return 200 * (
            game.board.by_side[game.turn].bit_count() - game.board.occupied.bit_count() / 2
        )

    passes, after_pass = [], network.Fit.after_pass

    def counted(fit, table, number):
        passes.append(number)
        if passes == [0, 1]:
            raise KeyboardInterrupt
        return after_pass(fit, table, number)

    monkeypatch.setattr(network, "examples", lambda batch: examples(wander(batch, 200), lead))
    monkeypatch.setattr(network, "spread", lambda label, work, jobs: [*map(work, jobs)])
    for name, value in {"BATCHES": 6, "PASSES": 3, "STEP_SIZE": 64}.items():
        monkeypatch.setattr(network, name, value)
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "whole"))
    whole = network.train(0)
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "broken"))
    monkeypatch.setattr(network.Fit, "after_pass", counted)
    with pytest.raises(KeyboardInterrupt):
        network.train(0)
    assert network.train(0) == whole
    assert passes == [0, 1, 1, 2]


def test_the_largest_weights_that_a_file_may_hold_do_not_overflow_when_compiled(compiled_root):
    assert run(compiled_root, EXTREME) == run(ROOT, EXTREME)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-9], "is damaged"),
        (lambda file: file.replace(b"\n", b"\r\n"), "is not version 1"),
        (lambda file: b"", "is not version 1"),
        (lambda file: weights.pack([512] * (weights.LAYOUT.size // 2)), "could overflow"),
    ],
)
def test_a_spoiled_file_is_refused_with_the_cause(spoil, cause):
    with pytest.raises(InputError, match=cause):
        weights.unpack(spoil(datafiles.read(weights.FILE)))


def test_the_shipped_network_is_small_and_knows_that_a_queen_is_worth_more_than_a_rook():
    assert len(datafiles.read(weights.FILE)) < 300_000
    full, rook, queen = (
        Neural().score(Chess(CROWD.replace("rnbq", row))) for row in ("rnbq", "1nbq", "rnb1")
    )
    assert -100 < full < 100 < rook < queen


@pytest.mark.parametrize(
    "position", ["8/8/8/4k3/8/8/8/KBN5 w - - 0 1", "kbn5/8/8/8/8/8/8/7K b - - 0 1"]
)
def test_the_strongest_player_mates_with_bishop_and_knight(compiled_root, position):
    board = chess.Board(position)
    for move in run(compiled_root, MATE, position).split():
        board.push_uci(move)
    assert board.is_checkmate()
