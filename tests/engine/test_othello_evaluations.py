import random
from functools import cache
from itertools import product

import pytest

from engine import catalog
from engine.othello.stability import stable_discs
from engine.othello.strong import Strong
from engine.othello.weights import WEIGHTS
from lessons.support.othello import discs, names, othello, random_positions


def features(game):
    strong = Strong()
    strong.measure(game)
    return dict(zip(WEIGHTS, strong.features, strict=True))


def mirrored(cells):
    return "".join(cells[square ^ 7] for square in range(64))


def transposed(cells):
    return "".join(cells[square % 8 * 8 + square // 8] for square in range(64))


@cache
def can_change(edge):
    """Return the places on an edge, given as text, that some order of moves would flip."""
    places = set()
    for place, mark in product(range(8), "XO"):
        if edge[place] == "-":
            other = "O" if mark == "X" else "X"
            left, right = edge[:place].rstrip(other), edge[place + 1 :].lstrip(other)
            first = len(left) if left.endswith(mark) else place
            last = 8 - len(right) if right.startswith(mark) else place + 1
            places |= set(range(first, last)) - {place}
            places |= can_change(edge[:first] + mark * (last - first) + edge[last:])
    return places


def test_edge_stability_is_exact_for_every_possible_edge():
    for edge in map("".join, product("XO-", repeat=8)):
        own, theirs = (sum(1 << n for n in range(8) if edge[n] == mark) for mark in "XO")
        safe = sum(1 << n for n in range(8) if edge[n] != "-" and n not in can_change(edge))
        assert stable_discs(own, theirs) == safe, edge


def test_stability_spreads_inwards_from_a_corner():
    game = discs("a1 b1 c1 a2 b2 c2 a3", "d1")
    assert names(stable_discs(game.own, game.theirs)) == "a1 b1 c1 a2 b2 a3"


@pytest.mark.parametrize("seed", range(20))
def test_a_disc_called_stable_never_flips(seed):
    black = white = 0
    for game in random_positions(seed):
        now_black, now_white = game.black_and_white()
        assert (black & ~now_black, white & ~now_white) == (0, 0)
        stable = stable_discs(game.own, game.theirs)
        black, white = black | stable & now_black, white | stable & now_white
    assert (black | white).bit_count() > 20


@pytest.mark.parametrize("name", ["discs", "classic", "strong"])
def test_a_score_ignores_reflections_and_colours(name):
    evaluation = catalog.new_evaluation("othello", name)
    for seed in range(3):
        for game in random_positions(seed):
            cells, mover = game.position().split()
            swapped = game.position().translate(str.maketrans("XO", "OX"))
            for twin in (f"{mirrored(cells)} {mover}", f"{transposed(cells)} {mover}", swapped):
                assert evaluation.score(othello(twin)) == evaluation.score(game)


def test_even_a_lopsided_board_scores_far_below_a_finished_game():
    numbers = random.Random(0)
    for _ in range(300):
        cells = numbers.choices("XO-", [numbers.random() ** 3 for _ in range(3)], k=64)
        assert abs(Strong().score(othello("".join(cells) + " X"))) <= 20_000


def test_the_squares_beside_a_corner_count_only_while_it_is_empty():
    risky = ("X squares", "C squares", "lone C squares")
    assert [features(discs("b2 b1 a2 a3", "d4"))[name] for name in risky] == [1, 2, 1]
    assert [features(discs("b2 b1 a2 a3", "d4 a1"))[name] for name in risky] == [0, 0, 0]


def test_the_classic_square_weights_run_from_a1_by_rows():
    weights = catalog.new_evaluation("othello", "classic").square_weights()
    assert weights[:16] == [500, -30, 0, 0, 0, 0, -30, 500, -30, -100, 0, 0, 0, 0, -100, -30]
    assert weights == weights[::-1]
    assert not any(weights[16:48])
