"""The ideas of `refined`: each has a switch, and each passed the test that the lesson shows."""

import json
import random
import subprocess
import sys
from pathlib import Path

import chess
import pytest

from engine import catalog, sprt
from engine.chess.game import Chess
from engine.pairs import count_pairs
from engine.player import Settings
from engine.players.refined import IDEAS
from engine.refined import exchange

ROOT = Path(__file__).parents[2]
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PRICES = dict(enumerate([100, 300, 300, 500, 900, 10_000], start=chess.PAWN))
TRIALS = json.loads((ROOT / "docs/data/ideas.json").read_bytes())


def taken(board, origin, target):
    """Move the piece on a real board, and let the other side's cheapest piece take back or not."""
    board, victim = board.copy(), board.piece_type_at(target)
    board.set_piece_at(target, piece := board.remove_piece_at(origin))
    cheapest = min(board.attackers(not piece.color, target), key=board.piece_type_at, default=None)
    reply = 0 if cheapest is None or victim == chess.KING else taken(board, cheapest, target)
    return PRICES.get(victim, 0) - max(0, reply)


def test_an_exchange_comes_out_as_it_does_on_a_board():
    numbers, game, found = random.Random(0), Chess(KIWIPETE), set()
    while game.ply < 60 and not game.is_over():
        board = chess.Board(game.position())
        for move in game.legal_moves():
            theirs = chess.Move.from_uci(game.move_text(move))
            expected = taken(board, theirs.from_square, theirs.to_square)
            assert exchange.gain(game.board, move) == expected, (board.fen(), theirs)
            found.add(expected)
        game.play(numbers.choice(game.legal_moves()))
    assert len(found) > 10


def test_without_its_ideas_it_searches_as_the_solver_does():
    plain, solver = (
        catalog.new_player("chess", name, Settings(nodes=2000, without=without, hash_mb=1))
        for name, without in (("refined", "+".join(IDEAS)), ("solver", ""))
    )
    game = Chess(KIWIPETE)
    for _ in range(2):
        one, other = plain.move(game), solver.move(game)
        assert (one.pv, one.score, one.depth) == (other.pv, other.score, other.depth)
        game.play(one.move)


def test_each_idea_changes_a_game_in_its_own_way(compiled_root):
    script = """
import sys
from engine import catalog
from engine.player import Settings
for without in sys.argv[1:]:
    game = catalog.new_game("chess", moves=["d4", "Nf6", "c4", "g6"])
    player = catalog.new_player("chess", "refined", Settings(nodes=5000, without=without))
    while game.ply < 60 and not game.is_over():
        game.play(player.move(game).move)
    print(game.position())
"""
    command = [sys.executable, "-c", script, "", *IDEAS]
    positions = subprocess.check_output(command, cwd=compiled_root).splitlines()
    assert len(set(positions)) == 1 + len(IDEAS)


def test_the_engine_has_just_the_ideas_whose_recorded_games_pass_the_test():
    def passes(results):
        pairs = count_pairs(["LDW".index(letter) / 2 for letter in results])
        return sprt.verdict(sprt.log_likelihood_ratio(pairs, *TRIALS["leads"])) == "H1"

    assert list(IDEAS) == [idea for idea, results in TRIALS["results"].items() if passes(results)]


def test_three_of_the_ideas_fail_a_test_that_hopes_for_fifty_as_the_lesson_says():
    def verdict(idea):
        points = ["LDW".index(letter) / 2 for letter in TRIALS["results"][idea]]
        *_, (_, ratio) = sprt.follow(points, 0, 50)
        return sprt.verdict(ratio)

    assert [verdict(idea) for idea in IDEAS].count("H0") == 3


@pytest.mark.parametrize("idea", [idea for idea in TRIALS["results"] if idea not in IDEAS])
def test_an_idea_that_failed_is_a_patch_that_still_applies(idea):
    subprocess.run(["git", "apply", "--check", f"bench/ideas/{idea}.patch"], cwd=ROOT, check=True)
