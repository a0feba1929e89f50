import random
import subprocess
import sys
from pathlib import Path

import pytest

from engine import datafiles
from engine.errors import InputError
from engine.othello import patterns
from engine.othello.game import Othello
from engine.othello.learned import Learned
from lessons.support.othello import random_positions

SIZE = 4 * patterns.STARTS["end"]


def score_from_text(position, weights):
    """The sum as the manual gives it, with no bitboards and no packed words."""
    cells, mover = position.split()
    digits = ["0" if cell == "-" else "1" if cell == mover else "2" for cell in cells]
    entries = [
        patterns.STARTS[pattern] + int("".join(digits[square] for square in reversed(squares)), 3)
        for pattern, squares in patterns.GROUPS
    ]
    for count, mark in (("moves", mover), ("replies", "XO"[mover == "X"])):
        moves = set(Othello(f"{cells} {mark}").legal_moves()) - {64}
        entries.append(patterns.STARTS[count] + len(moves))
    entries.append(patterns.STARTS["empty squares"] + cells.count("-"))
    empty = min(max(cells.count("-"), 8), 56)
    sixteenths = [max(0, 16 - abs(empty - phase)) for phase in (8, 24, 40, 56)]
    total = sum(
        share * (weights[4 * entry + phase] - 128)
        for entry in entries
        for phase, share in enumerate(sixteenths)
    )
    return 100 * total // 128


def test_the_score_is_the_blended_sum_of_each_groups_entry():
    weights = random.Random(0).randbytes(SIZE)
    learned = Learned(weights)
    extremes = [Othello(f"{mark * 64} X") for mark in "XO-"]
    for games in (extremes, random_positions(1), random_positions(2)):
        for game in games:
            assert learned.score(game) == score_from_text(game.position(), weights)


def test_turning_or_mirroring_the_board_leaves_the_shipped_score_alone():
    learned = Learned()
    for game in random_positions(3):
        cells, mover = game.position().split()
        for source in (lambda n: n ^ 7, lambda n: n ^ 56, lambda n: n % 8 * 8 + n // 8):
            image = "".join(cells[source(square)] for square in range(64))
            assert learned.score(Othello(f"{image} {mover}")) == learned.score(game)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Not found</html>", "not version 1"),
        (patterns.pack(bytes(SIZE))[:-9], "damaged"),
        (patterns.pack(bytes(SIZE - 1)), f"need {SIZE} weights"),
    ],
    ids=["foreign", "cut", "short"],
)
def test_a_bad_file_of_weights_is_refused_with_its_reason(content, cause):
    with pytest.raises(InputError, match=cause):
        Learned(patterns.unpack(content))


def test_a_file_that_is_not_on_disk_is_fetched_once(monkeypatch):
    with pytest.raises(InputError, match=r"engine/data/absent\.bin is missing"):
        datafiles.read("absent.bin")
    asked = []
    monkeypatch.setattr(datafiles, "fetch", lambda name: asked.append(name) or b"weights")
    assert [datafiles.read("absent.bin") for _ in range(2)] == [b"weights"] * 2
    assert asked == ["absent.bin"]
    datafiles.read.cache_clear()


def test_only_a_player_that_needs_weights_reads_them():
    script = """
from engine import catalog, datafiles
from engine.player import Settings
for name in ("selective", "learned", "learned"):
    catalog.new_player("othello", name, Settings(depth=1)).move(catalog.new_game("othello"))
    print(datafiles.read.cache_info().misses)
"""
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert printed.split() == ["0", "1", "1"]
