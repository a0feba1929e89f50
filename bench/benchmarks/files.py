"""`files`: how the cost of reading an awkward file grows with its size.

`files` counts a file's games and reads the first, interpreted. Each file repeats one awkward thing,
such as a huge comment or tiny games, up to 50 kB and then 200 kB. It also reads games of 5,000 and
20,000 plies without a capture.

It measures processor time, the best of three for the small files, and `tracemalloc`'s peak. Linear
growth gives a figure of 1, and quadratic growth 4.
"""

import random
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress

from bench.registry import Benchmark, Figure, Values
from engine import catalog
from engine.errors import InputError
from engine.formats import games
from engine.formats.text import MAX_BYTES, MAX_PLIES

SMALL, GROWTH = 50_000, 4
TAG = '[Event "?"]\n'
FEN = "4k3/8/8/8/8/8/8/4K3 w - - "
WANDERERS = "rn2k1nr/8/8/8/8/8/8/RN2K1NR w - - 0 1"
ANNOTATED = TAG + '[White "A"]\n[Black "B"]\n\n'
ANNOTATED += (
    "1. e4 {[%clk 0:03:00]} e5 (1... c5 2. Nf3 d6) 2. Nf3 $1 Nc6 3. Bb5 a6\n" * 20 + "*\n\n"
)
# A game, how the file begins, and what it then repeats.
SHAPES = {
    "one comment": ("chess", "1. e4 {", "word "),
    "many comments": ("chess", "1. e4 ", "{a}"),
    "open braces": ("chess", "1. e4 ", "{"),
    "open commands": ("chess", "1. e4 {", "[%"),
    "variations": ("chess", "1. e4 ", "(1. d4)"),
    "open variations": ("chess", "1. e4 ", "("),
    "tiny games": ("chess", "", "1. e4 *\n"),
    "cut games": ("chess", "", TAG + "{"),
    "headers": ("chess", "", '[A "b"]\n'),
    "open headers": ("chess", "", '[A "b'),
    "backslashes": ("chess", '[A "', "\\"),
    "spaces": ("chess", TAG + "1.", " "),
    "digits": ("chess", TAG, "1"),
    "blank lines": ("chess", "x", "\n"),
    "positions": ("chess", "", FEN + "\n"),
    "operations": ("chess", FEN, 'c0 "a"; '),
    "one word": ("chess", FEN, "a"),
    "brackets": ("chess", '{"a":', "[]"),
    "squares": ("othello", "", "f5"),
    "transcripts": ("othello", "", "f5d6\n"),
    "rows": ("othello", "", "--------\n"),
    "colours": ("filler", "", "rygbpkry\n"),
}


def open_file(game: str, data: bytes) -> None:
    """Do what the page does: count the games, and read the first."""
    with suppress(InputError):
        sum(1 for _ in games.entries(data, game))
        games.read(data, game)


def seconds(game: str, data: bytes, rounds: int = 3) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        open_file(game, data)
        times.append(time.process_time() - start)
    return min(times)


def peak_bytes(game: str, data: bytes) -> float:
    tracemalloc.start()
    open_file(game, data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def filled(start: str, piece: str, size: int) -> bytes:
    return (start + piece * ((size - len(start)) // len(piece))).encode()


def growth(cost: Callable[[str, bytes], float]) -> float:
    """Return the worst ratio of the cost of a byte in a larger file to that in a small one."""
    return max(
        cost(game, filled(start, piece, SMALL * GROWTH))
        / cost(game, filled(start, piece, SMALL))
        / GROWTH
        for game, start, piece in SHAPES.values()
    )


def wandering_game() -> list[str]:
    """Return the longest game allowed, with no capture, no pawn move and few repetitions."""
    rng = random.Random(0)
    game = catalog.new_game("chess", WANDERERS)
    while game.ply < MAX_PLIES:
        if quiet := [move for move in game.legal_moves() if not game.is_capture(move)]:
            game.play(rng.choice(quiet))
        else:
            game.undo()
    return [game.move_text(move) for move in game.history()]


def measure() -> Values:
    moves = wandering_game()
    short, long = (
        seconds("chess", f"{WANDERERS}\n{' '.join(moves[:plies])}".encode(), rounds=1)
        for plies in (MAX_PLIES // GROWTH, MAX_PLIES)
    )
    return {
        "time": max(growth(seconds), long / short / GROWTH),
        "memory": growth(peak_bytes),
        "largest": seconds("chess", filled("", ANNOTATED, MAX_BYTES), rounds=1),
        "longest": long,
    }


BENCHMARK = Benchmark(
    "files",
    measure,
    [
        Figure(
            "time",
            f"Time a byte at {GROWTH} times the size, worst of {len(SHAPES) + 1} shapes",
            "{:.1f} times",
            at_most=2,
        ),
        Figure("memory", "Peak memory a byte, likewise", "{:.1f} times", at_most=2),
        Figure("largest", "Listing 20 MB of annotated games, interpreted", "{:.1f} s"),
        Figure("longest", f"Reading a game of {MAX_PLIES:,} plies, interpreted", "{:.1f} s"),
    ],
)
