"""`perft`: the natively compiled chess rules against python-chess's.

`perft` uses the three positions of `minimax`, at depths 4 and 5. The counts must be equal. It
measures processor time, and takes the median of three rounds. Both count the last ply without
playing it.
"""

import time
from statistics import median

import chess

from bench.compiled import timed_perft
from bench.registry import Benchmark, Figure, Values
from coursekit.model.errors import CourseError

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ROOK_ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
CASES = ((chess.STARTING_FEN, 5), (KIWIPETE, 4), (ROOK_ENDING, 5))
ROUNDS = 3


def peer_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += peer_perft(board, depth - 1)
        board.pop()
    return leaves


def one_round() -> tuple[float, float]:
    """Return our leaves a second and python-chess's, over all the cases."""
    total, ours, theirs = 0, 0.0, 0.0
    for position, depth in CASES:
        leaves, seconds = timed_perft(position, depth)
        start = time.process_time()
        expected = peer_perft(chess.Board(position), depth)
        theirs += time.process_time() - start
        if leaves != expected:
            raise CourseError(f"perft {depth} of {position} is {expected}, not {leaves}")
        total += leaves
        ours += seconds
    return total / ours, total / theirs


def measure() -> Values:
    ours, theirs = map(median, zip(*(one_round() for _ in range(ROUNDS)), strict=True))
    return {"compiled": ours, "python_chess": theirs, "ratio": ours / theirs}


BENCHMARK = Benchmark(
    "perft",
    measure,
    [
        Figure("compiled", "Leaves a second, compiled"),
        Figure("python_chess", f"Leaves a second, python-chess {chess.__version__}"),
        Figure("ratio", "Speed against python-chess", "{:,.1f} times", at_least=30),
    ],
)
