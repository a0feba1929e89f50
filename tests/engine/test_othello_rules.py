import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import catalog, saved
from engine.errors import IllegalMoveError, InvalidMoveError, PositionError
from engine.perft import perft
from engine.squares import NAMES
from lessons.support.othello import discs, othello

DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
OTHER = {"X": "O", "O": "X"}
boards = st.sampled_from(["XO-", "XOOOO-", "XXXOOO-", "XO------"]).flatmap(
    lambda marks: st.text(st.sampled_from(marks), min_size=64, max_size=64)
)


def naive_flips(cells, mover, square):
    """Walk an array, one square at a time, as the rule book does."""
    flipped = []
    for dx, dy in DIRECTIONS if cells[square] == "-" else []:
        x, y, run = square % 8 + dx, square // 8 + dy, []
        while 0 <= x < 8 and 0 <= y < 8 and cells[8 * y + x] == OTHER[mover]:
            run.append(8 * y + x)
            x, y = x + dx, y + dy
        if 0 <= x < 8 and 0 <= y < 8 and cells[8 * y + x] == mover:
            flipped += run
    return flipped


def naive_children(cells, mover):
    children = {}
    for square in range(64):
        if flipped := naive_flips(cells, mover, square):
            after = [mover if n == square or n in flipped else cells[n] for n in range(64)]
            children[NAMES[square]] = f"{''.join(after)} {OTHER[mover]}"
    if not children and any(naive_flips(cells, OTHER[mover], n) for n in range(64)):
        return {"pass": f"{cells} {OTHER[mover]}"}
    return children


def check_against_the_array(game):
    position, children = game.position(), {}
    for move in game.legal_moves():
        game.play(move)
        children[game.move_text(move)] = game.position()
        game.undo()
        assert game.position() == position
    cells, mover = position.split()
    assert children == naive_children(cells, mover)
    assert game.is_over() == (not children)
    assert game.details()["discs"] == [cells.count("X"), cells.count("O")]
    if not children:
        lead = cells.count(mover) - cells.count(OTHER[mover])
        assert game.margin() == lead + cells.count("-") * ((lead > 0) - (lead < 0))


@given(boards, st.sampled_from("XO"))
def test_any_board_has_the_moves_that_an_array_gives(cells, mover):
    game = othello(f"{cells} {mover}")
    assert game.position() == f"{cells} {mover}"
    check_against_the_array(game)


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_agrees_with_an_array_and_can_be_saved_and_taken_back(seed):
    numbers, game, positions = random.Random(seed), othello(), []
    while moves := game.legal_moves():
        positions.append(game.position())
        game.play(numbers.choice(moves))
        check_against_the_array(game)
    assert saved.restore(saved.save(game)).history() == game.history()
    placed = [game.move_text(move) for move in game.history() if game.move_text(move) != "pass"]
    assert catalog.new_game("othello", moves=placed).history() == game.history()
    for position in reversed(positions):
        game.undo()
        assert game.position() == position
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()


def test_compiled_perft_counts_the_first_wipe_outs_as_published(engine, compiled_root):
    assert engine("perft", "othello", 10, root=compiled_root).stdout.split() == ["24571284"]
    assert perft(othello(), 5) == 1396


def test_a_pass_is_not_the_end_of_the_game():
    game = discs("a1 a3", "b1 b3")
    game.play_text("c1")
    assert (game.outcome(), game.turn, game.details()["passed"]) == (None, 1, False)
    game.play_text(" PASS ")
    assert game.details() == {"discs": [4, 1], "passed": True}
    game.play_text("C3")
    assert (game.outcome().result, game.reason(), game.margin()) == ("1-0", "wipe-out", -64)


def test_equal_discs_are_a_draw_whatever_is_empty():
    game = discs("a1", "b1 a8 b8 c8")
    game.play_text("c1")
    assert (game.outcome().result, game.reason()) == ("1/2-1/2", "neither side can move")


@pytest.mark.parametrize(("text", "error"), [("d4", IllegalMoveError), ("z9", InvalidMoveError)])
def test_a_refused_move_does_not_leave_its_pass_behind(text, error):
    game = discs("a1 a3", "b1 b3", "O")
    with pytest.raises(error, match=text):
        game.play_text(text)
    assert game.history() == []


def test_a_side_that_can_play_may_not_pass():
    with pytest.raises(IllegalMoveError, match="choose from c4 d3 e6 f5"):
        othello(moves="pass")


@pytest.mark.parametrize("move", [-(2**31), -45, -1, 0, 27, 64, 65, 19 + 64, 2**31 - 1])
def test_an_integer_that_is_no_legal_move_is_refused(move):
    game = othello()
    with pytest.raises(IllegalMoveError):
        game.play(move)
    assert game.position() == game.start


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "64 squares, a space"),
        ("-" * 64, "64 squares, a space"),
        ("-" * 63 + " X", "not 63"),
        ("-" * 9 + "B" + "-" * 54 + " X", "b2 must be"),
        ("-" * 64 + " XO", "side to move"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(PositionError, match=cause):
        othello(position)


def test_the_command_line_takes_moves_without_their_passes(engine):
    position = discs("a1 a3", "b1 b3").position()
    shown = engine("show", "othello", "--position", position, "--moves", "c1 c3", "--json")
    assert json.loads(shown.stdout)["result"] == "1-0"


def test_the_command_line_takes_a_position_that_starts_with_an_empty_square(engine):
    shown = engine("show", "othello", "--position", othello().position(), "--json")
    assert json.loads(shown.stdout)["legal_moves"] == ["c4", "d3", "e6", "f5"]


def test_corners_promise_most_and_their_neighbours_least():
    promise = {name: othello().promise(move) for move, name in enumerate([*NAMES, "pass"])}
    assert [name for name in promise if promise[name] > 0] == ["a1", "h1", "a8", "h8"]
    assert promise["b2"] < promise["b1"] < promise["c1"] == promise["pass"] == 0
