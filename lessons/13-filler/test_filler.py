from collections import deque

import pytest

from engine import catalog
from engine.filler import grid
from engine.filler.board import members
from engine.filler.grid import enclosed, neighbours, reachable
from engine.filler.solo import Solo
from lessons.support.checks import expect, fail
from lessons.support.games import choice_of

# Player 1, red, has walled off three cells at the top left. Player 2 is blue.
WALL = "gyrkpgbb/prrgkybb/rrykgpyb/rrgpykgy/rrkygpkg/rrpgkygp/rrrkygpk 1"


@pytest.fixture(autouse=True)
def no_circles(monkeypatch):
    """Stop a search that spreads from the same cells again and again, and would never end."""
    latest = deque(maxlen=5000)

    def watched(cells):
        latest.append(cells)
        if len(latest) == latest.maxlen:
            if len(set(latest)) <= 2:
                fail("The search does not end", hint="Keep cells already seen out of the frontier.")
            latest.clear()
        return neighbours(cells)

    monkeypatch.setattr(grid, "neighbours", watched)


def cells(*numbers):
    return sum(1 << number for number in numbers)


def filler(position=WALL, moves=""):
    return catalog.new_game("filler", position, moves.split())


def legal(game):
    return "".join(sorted(map(game.move_text, game.legal_moves())))


@pytest.mark.parametrize(
    ("start", "beside", "hint"),
    [
        ([27], [19, 26, 28, 35], "Shift by 1 and by 8, both ways."),
        ([15], [7, 14, 23], "Cell 15 ends a row, so cell 16 is not beside it."),
        ([16], [8, 17, 24], "Cell 16 starts a row, so cell 15 is not beside it."),
        ([55], [47, 54], "There is no row below the seventh: mask with EVERY_CELL."),
        ([0, 1], [0, 1, 2, 8, 9], "Cells of the set may be beside each other."),
    ],
)
def test_neighbours_stay_on_the_board(start, beside, hint):
    found = neighbours(cells(*start))
    expect(members(found), beside, f"The neighbours of {start}", hint=hint)
    expect(found >> 56, 0, "Bits beyond the board", hint=hint)


def test_the_search_follows_a_winding_path_but_not_a_diagonal():
    path = [1, 2, 10, 18, 17, 16, 24]
    found = reachable(cells(0), cells(*path, 33, 55))
    hint = "Keep the start, and go on until the frontier is empty."
    expect(members(found), sorted([0, *path]), "The cells reached from 0", hint=hint)


def test_cells_behind_a_wall_are_enclosed():
    game = filler()
    hint = "Take the free cells that are not reachable. The rival's own cells are not free."
    for rival, cut_off, player in [(game.theirs, [0, 1, 8], 2), (game.own, [], 1)]:
        found = members(enclosed(rival, game.free))
        expect(found, cut_off, f"The cells cut off from player {player}", game, hint)


def test_a_colour_absorbs_only_the_free_cells_that_the_territory_touches():
    game = filler()
    hint = "Use grid.neighbours(self.own) and self.free_cells(colour)."
    expect(members(game.gain(game.parse_move("k"))), [3, 34, 51], "Black's gain", game, hint)


def test_a_cell_is_not_absorbed_twice():
    game = filler(moves="k g y p")
    hint = "self.painted still holds the cells that were absorbed. Use self.free_cells(colour)."
    expect(members(game.gain(game.parse_move("k"))), [19, 44], "Black's gain", game, hint)


def test_the_two_colours_in_use_are_forbidden():
    hint = "Allow neither self.own_colour nor self.their_colour, but any other, gain or no gain."
    expect(legal(filler()), "gkpy", "The legal colours", filler(), hint)
    expect(legal(filler(moves="g")), "kpry", "The legal colours", filler(moves="g"), hint)


def test_the_game_ends_when_no_cell_is_free():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrrrg 1")
    expect(game.is_over(), False, "Over, with one cell free", game)
    game.play_text("g")
    expect(game.is_over(), True, "Over, with no cell free", game)
    expect(legal(game), "", "The legal colours", game, "A finished game allows no colour.")


def test_the_game_ends_on_the_tenth_idle_move():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrrrg 1", "y k r b y k r b y")
    expect(game.is_over(), False, "Over, after nine idle moves", game)
    game.play_text("k")
    hint = f"self.idle is {game.idle}. The game ends as soon as it reaches IDLE_LIMIT."
    expect(game.is_over(), True, "Over, after ten idle moves", game, hint)
    expect(legal(game), "", "The legal colours", game, "A finished game allows no colour.")


@pytest.mark.parametrize(("depth", "worth", "nodes"), [(0, 17, 1), (1, 20, 5), (3, 29, 50)])
def test_a_plan_counts_owned_and_enclosed_cells(depth, worth, nodes):
    game = filler()
    solo = Solo(game)
    hint = "Pass down `own | gained` for each colour that gains something, and take the most."
    expect(solo.best(game.own, depth), worth, f"The best worth at depth {depth}", game, hint)
    hint = "Count every call, even at depth 0, and skip the colours that gain nothing."
    expect(solo.nodes, nodes, f"self.nodes after depth {depth}", game, hint)


def test_a_plan_ends_early_when_nothing_is_left_to_take():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrrrg 1")
    solo = Solo(game)
    hint = "With no colour to try, the answer is self.worth(own)."
    expect((solo.best(game.own, 8), solo.nodes), (32, 2), "Worth and nodes", game, hint)


def test_the_planner_moves_even_when_it_touches_nothing():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrrrg 2")
    assert choice_of("planner", game).move in game.legal_moves()


def test_the_planner_sees_no_urgency_where_only_blue_wins():
    position = "ryprgyyy/rrbyyyyy/rkrbryyy/rrrrryyy/rrrryyyy/rrrrryyy/rrrrrypr 2"
    game = filler(position)
    for letter in "gbp":
        grown = game.own | game.gain(game.parse_move(letter))
        expect(Solo(game).best(grown, 7), 30, f"The best plan that starts with {letter}", game)
    answer = choice_of("selective", game, depth=4, hash_mb=1)
    expect(game.notation(answer.move), "blue", "The search's move", game)
