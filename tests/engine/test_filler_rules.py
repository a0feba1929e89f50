import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import catalog, saved
from engine.errors import IllegalMoveError, InputError, PositionError
from engine.filler.game import Filler
from engine.filler.strong import Strong
from engine.player import Settings

HOMES = ((6, 0), (0, 7))
SQUARES = [(row, column) for row in range(7) for column in range(8)]
BOARD = "gyrkpgbb/prrgkybb/rrykgpyb/rrgpykgy/rrkygpkg/rrpgkygp/rrrkygpk"


def beside(square):
    row, column = square
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [(r, c) for r, c in around if 0 <= r < 7 and 0 <= c < 8]


def distances(start, allowed):
    found, queue = dict.fromkeys(start, 0), list(start)
    for square in queue:
        for other in beside(square):
            if other in allowed and other not in found:
                found[other] = found[square] + 1
                queue.append(other)
    return found


class Naive:
    """Filler on a grid of letters, with each territory found afresh by a flood fill."""

    def __init__(self, position):
        rows, mover, *idle = position.split()
        self.grid = dict(zip(SQUARES, rows.replace("/", ""), strict=True))
        self.turn, self.idle = int(mover) - 1, int(idle[0]) if idle else 0

    def colour(self, side):
        return self.grid[HOMES[side]]

    def territory(self, side):
        same = {square for square in SQUARES if self.grid[square] == self.colour(side)}
        return set(distances([HOMES[side]], same))

    def free(self):
        return set(SQUARES) - self.territory(0) - self.territory(1)

    def legal(self):
        over = not self.free() or self.idle == 10
        return set() if over else set("rygbpk") - {self.colour(0), self.colour(1)}

    def play(self, letter):
        before = self.territory(self.turn)
        self.grid.update(dict.fromkeys(before, letter))
        self.idle = self.idle + 1 if self.territory(self.turn) == before else 0
        self.turn = 1 - self.turn

    def position(self):
        rows = "/".join("".join(self.grid[r, c] for c in range(8)) for r in range(7))
        return f"{rows} {self.turn + 1}" + (f" {self.idle}" if self.idle else "")

    def plan(self, own, free, theirs, depth):
        touched = {other for square in own for other in beside(square)} & free
        colours = {self.grid[square] for square in touched} - {self.colour(1 - self.turn)}
        if depth == 0 or not colours:
            return len(own) + len(free - set(distances(theirs, free)))
        gains = [{square for square in touched if self.grid[square] == c} for c in colours]
        return max(self.plan(own | gain, free - gain, theirs, depth - 1) for gain in gains)


def random_game(seed, plies):
    numbers, game = random.Random(seed), Filler(Filler.deal(seed))
    while game.ply < plies and not game.is_over():
        game.play(numbers.choice(game.legal_moves()))
    return game


def marks(first, second):
    return "".join("1" if s in first else "2" if s in second else "." for s in SQUARES)


@given(st.integers())
def test_a_dealt_board_has_no_matching_neighbours_or_corners(seed):
    naive = Naive(Filler.deal(seed))
    assert all(naive.grid[s] != naive.grid[other] for s in SQUARES for other in beside(s))
    assert naive.colour(0) != naive.colour(1)
    assert (naive.turn, naive.idle) == (0, 0)


def test_a_board_number_keeps_its_board():
    assert Filler.deal(42) == "ygpkrbrp/rpgbpkyb/kykrygbk/gbykpkyb/pgbpbykr/ybkykbgk/brgrykyp 1"
    assert len({Filler.deal(seed) for seed in range(100)}) == 100


@settings(max_examples=20)
@given(st.integers(0, 2**31))
def test_a_random_game_agrees_with_a_grid_and_undoes_to_its_start(seed):
    numbers, game, past = random.Random(seed), Filler(Filler.deal(seed)), []
    naive = Naive(game.position())
    while True:
        owned, free, details = (
            [naive.territory(0), naive.territory(1)],
            naive.free(),
            game.details(),
        )
        assert game.position() == naive.position()
        assert set(map(game.move_text, game.legal_moves())) == naive.legal()
        assert game.key() == Filler(game.position()).key()
        assert game.margin() == len(owned[naive.turn]) - len(owned[1 - naive.turn])
        assert details["owners"] == marks(*owned)
        assert details["enclosed"] == marks(*(free - set(distances(o, free)) for o in owned[::-1]))
        if game.is_over():
            break
        past.append((game.position(), game.key()))
        letter = numbers.choice(sorted(naive.legal()))
        game.play_text(letter)
        naive.play(letter)
        assert [SQUARES[n] for n in details["gains"][letter]] == sorted(free - naive.free())
    assert saved.restore(saved.save(game)).position() == game.position()
    for before in reversed(past):
        game.undo()
        assert (game.position(), game.key()) == before


@settings(max_examples=30)
@given(st.integers(0, 2**31), st.integers(0, 50), st.integers(1, 4))
def test_the_planner_finds_the_worth_of_the_best_plan(seed, plies, depth):
    game = random_game(seed, plies)
    if game.is_over():
        game.undo()
    naive = Naive(game.position())
    own, theirs = naive.territory(naive.turn), naive.territory(1 - naive.turn)
    choice = catalog.new_player("filler", "planner", Settings(depth=depth)).move(game)
    assert choice.score == naive.plan(own, naive.free(), theirs, depth)


@settings(max_examples=30)
@given(st.integers(0, 2**31), st.integers(0, 50))
def test_the_written_evaluation_gives_each_cell_to_the_nearer_side(seed, plies):
    game = random_game(seed, plies)
    naive = Naive(game.position())
    ours, theirs = (distances(naive.territory(s), naive.free()) for s in (game.turn, 1 - game.turn))
    gaps = [theirs.get(square, 99) - ours.get(square, 99) for square in naive.free()]
    nearer = sum((gap > 0) - (gap < 0) for gap in gaps)
    assert Strong().score(game) == 100 * game.margin() + 80 * nearer


def test_the_key_tells_apart_the_mover_the_idle_count_and_the_board():
    texts = [f"{BOARD} {mover} {idle}" for mover in (1, 2) for idle in range(11)]
    texts += ["k" + BOARD[1:] + " 1", *map(Filler.deal, range(50))]
    assert len({Filler(text).key() for text in texts}) == len(texts)


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD.upper()} 1",
        f" {BOARD} 1 0\n",
        BOARD.replace("/", "\r\n") + "\n1",
        BOARD.replace("/", " / ") + " 1",
    ],
)
def test_a_board_may_be_in_either_case_on_one_line_or_seven(text):
    assert Filler(text).position() == f"{BOARD} 1"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "7 rows joined by /, not 0"),
        (f"{BOARD[9:]} 1", "7 rows joined by /, not 6"),
        (f"{BOARD}/rgrgrgrg 1", "7 rows joined by /, not 8"),
        (f"{BOARD[1:]} 1", "row 1 has 7 cells"),
        (f"x{BOARD[1:]} 1", "'x' in row 1 is not a colour"),
        (BOARD, "followed by a space and the mover"),
        (f"{BOARD} 3", "mover must be 1 or 2, not '3'"),
        (f"{BOARD} w", "mover must be 1 or 2, not 'w'"),
        (f"{BOARD} w 3", "mover must be 1 or 2, not 'w'"),
        (f"{BOARD} 1 11", "from 0 to 10, not '11'"),
        (f"{BOARD} 1 -1", "from 0 to 10, not '-1'"),
        (f"{BOARD} 1 x", "from 0 to 10, not 'x'"),
        (f"{BOARD} 1 2 3", "nothing may follow"),
        (f"{BOARD.replace('b', 'r')} 1", "both starting corners are red"),
        (f"y{BOARD[1:]} 1", "row 1, column 1 and row 1, column 2 are both yellow"),
    ],
)
def test_a_bad_board_is_refused_with_its_reason(text, reason):
    with pytest.raises(PositionError, match=reason):
        Filler(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("r", "Player 1 is red"), ("Blue", "Player 2 is blue"), ("", "not a colour"), ("ry", "not a")],
)
def test_a_bad_move_is_refused_with_its_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        Filler(f"{BOARD} 1").play_text(text)


@pytest.mark.parametrize("move", [-1, 0, 3, 6, 2**31])
def test_an_integer_that_is_not_a_legal_move_changes_nothing(move):
    game = Filler(f"{BOARD} 1")
    with pytest.raises(IllegalMoveError):
        game.play(move)
    assert game.position() == f"{BOARD} 1"


def test_enclosed_cells_do_not_count_when_idle_moves_end_the_game():
    game = Filler("bbbbbbbb/" * 3 + "rrrrrbbb/" + "rrrrrrrb/" + "rrrrrrrr/" + "rrrrrrrg 2 9")
    game.play_text("y")
    assert (game.outcome().winner, game.reason(), game.margin()) == (1, "ten idle moves", -1)


def test_the_seed_chooses_the_board_on_the_command_line(engine):
    shown = json.loads(engine("show", "filler", "--seed", 42, "--json").stdout)
    assert shown["position"] == Filler.deal(42)
    assert engine("perft", "filler", 4).stdout.split()[-1] == "256"


@pytest.mark.parametrize(("move", "margin"), [("g", -4), ("b", 2), ("p", -4)])
def test_lesson_13s_urgent_position_ends_as_its_page_says(engine, compiled_root, move, margin):
    position = "ryprgyyy/rrbyyyyy/rkrbryyy/rrrrryyy/rrrryyyy/rrrrryyy/rrrrrypr 2"
    options = ("--position", position, "--moves", move, "--depth", 24, "--json")
    answer = json.loads(engine("best", "filler", *options, root=compiled_root).stdout)
    assert -round(answer["score"] / 100_000) == margin
