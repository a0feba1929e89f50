import pytest

from engine import catalog
from engine.filler.board import members
from engine.filler.grid import enclosed, neighbours, reachable
from engine.filler.solo import Solo
from lessons.support.checks import expect, explained
from lessons.support.endless import Endless, ends_soon
from lessons.support.games import choice_of

# Player 1, red, has walled off three cells at the top left. Player 2 is blue.
WALL = "gyrkpgbb/prrgkybb/rrykgpyb/rrgpykgy/rrkygpkg/rrpgkygp/rrrkygpk 1"


def cells(*numbers):
    return sum(1 << number for number in numbers)


def filler(position=WALL, moves=""):
    return catalog.new_game("filler", position, moves.split())


def legal(game):
    return "".join(sorted(map(game.move_text, game.legal_moves())))


@pytest.mark.parametrize(
    ("start", "beside"),
    [
        ([27], [19, 26, 28, 35]),
        ([15], [7, 14, 23]),
        ([16], [8, 17, 24]),
        ([55], [47, 54]),
        ([0, 1], [0, 1, 2, 8, 9]),
    ],
    ids=["the middle", "the right side", "the left side", "the last cell", "two cells"],
)
def test_neighbours_stay_on_the_board(start, beside):
    found = neighbours(cells(*start))
    hint = {
        (7, 14, 16, 23): "Cell 15 ends a row, so cell 16 is not beside it.",
        (8, 15, 17, 24): "Cell 16 starts a row, so cell 15 is not beside it.",
        (2, 8, 9): "Cells of the set may be beside each other.",
    }
    hint_beyond = "There is no row below the seventh: mask with EVERY_CELL."
    expect(found >> 56, 0, f"Bits beyond the board, beside {start}", hint=hint_beyond)
    expect(members(found), beside, f"The neighbours of {start}", hint=hint)


def test_the_search_follows_a_winding_path_but_not_a_diagonal():
    with ends_soon("reachable, with no cell allowed,"):
        found = reachable(cells(0), 0)
    hint = {(): "The start is part of the answer."}
    expect(members(found), [0], "The cells reached from 0, with none allowed", hint=hint)
    path = [1, 2, 10, 18, 17, 16, 24]
    hint = "It ends when no cell is allowed. Keep cells already seen out of the frontier."
    with ends_soon("reachable", hint):
        found = reachable(cells(0), cells(*path, 33, 55))
    hint = {(0, 1): "That is one step. Go on until the frontier is empty."}
    expect(members(found), sorted([0, *path]), "The cells reached from 0", hint=hint)


def test_cells_behind_a_wall_are_enclosed():
    game = filler()
    for rival, cut_off, player in [(game.theirs, [0, 1, 8], 2), (game.own, [], 1)]:
        found = enclosed(rival, game.free)
        hint = found & ~game.free and "Some of these have an owner. Take the free cells alone."
        expect(members(found), cut_off, f"The cells cut off from player {player}", game, hint)


def test_a_colour_absorbs_only_the_free_cells_that_the_territory_touches():
    game = filler()
    black = game.parse_move("k")
    hint = {tuple(members(game.free_cells(black))): "Keep only those in grid.neighbours(self.own)."}
    expect(members(game.gain(black)), [3, 34, 51], "Black's gain", game, hint)


def test_a_cell_is_not_absorbed_twice():
    game = filler(moves="k g y p")
    found = game.gain(game.parse_move("k"))
    hint = "self.painted still holds the cells that were absorbed. Use self.free_cells(colour)."
    expect(members(found), [19, 44], "Black's gain", game, found & ~game.free and hint)


def test_the_two_colours_in_use_are_forbidden():
    hint = {
        "bgkpy": "The opponent's colour is forbidden too: self.their_colour.",
        "gkpry": "The mover's own colour is forbidden too: self.own_colour.",
        "bgkpry": "Allow neither self.own_colour nor self.their_colour.",
    }
    expect(legal(filler()), "gkpy", "The legal colours", filler(), hint)
    expect(legal(filler(moves="g")), "kpry", "The legal colours", filler(moves="g"))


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
    hint = game.idle == 10 and "self.idle is 10. The game ends as soon as it reaches IDLE_LIMIT."
    expect(game.is_over(), True, "Over, after ten idle moves", game, hint)
    expect(legal(game), "", "The legal colours", game, "A finished game allows no colour.")


def test_a_plan_stops_at_its_depth():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrgyk 1")
    hints = ["When `depth` is 0, try no colour.", "Depth 0 never comes. Pass `depth - 1` down."]
    for depth, hint in enumerate(hints):
        solo = Solo(game)
        solo.best(game.own, depth)
        if solo.nodes == 1 + 3 + 6 + 6:
            raise Endless(f"Asked for depth {depth}, it tried every order of three colours.", hint)


@pytest.mark.parametrize(("depth", "worth", "nodes"), [(0, 17, 1), (1, 20, 5), (3, 29, 50)])
def test_a_plan_counts_owned_and_enclosed_cells(depth, worth, nodes):
    game = filler()
    solo = Solo(game)
    expect(solo.best(game.own, depth), worth, f"The best worth at depth {depth}", game)
    hint = {
        0: "Add one to self.nodes for every call, even at depth 0.",
        7: depth == 1 and "All six colours were tried. Skip those that gain nothing.",
    }
    expect(solo.nodes, nodes, f"self.nodes after depth {depth}", game, hint)


def test_a_plan_ends_early_when_nothing_is_left_to_take():
    game = filler("bbbbbbbb/" * 3 + "rrrrrrrr/" * 3 + "rrrrrrrg 1")
    solo = Solo(game)
    hint = "With no colour to try, the answer is self.worth(own)."
    with explained(ValueError, "The best worth at depth 8", hint, game):
        expect(solo.best(game.own, 8), 32, "The best worth at depth 8", game, {0: hint})
    expect(solo.nodes, 2, "self.nodes", game)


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
