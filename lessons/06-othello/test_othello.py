import pytest

from engine.othello.bitboards import flips, placements
from engine.perft import perft
from engine.squares import NUMBERS
from lessons.support.checks import expect
from lessons.support.endless import ends_soon
from lessons.support.games import chess, replies
from lessons.support.othello import discs, names, othello
from lessons.support.searches import expect_to_stop, expect_to_undo, searched

WRAP = (
    "A run must not leave by one side and return by the other: use INNER_FILES, except for step 8."
)
STAR = ("a1 d1 g1 a4 h4 a7 d8 h8", "b2 c3 d2 d3 e3 f2 b4 c4 e4 f4 g4 c5 b6 d5 d6 d7 e5 f6 g7")
TRAP = "-------------X------XO----XXOO-----XXOX------O------------------ X"


def legal(game):
    return names(placements(game.own, game.theirs))


def flipped(game, square):
    return names(flips(game.own, game.theirs, NUMBERS[square]))


def move_texts(game):
    return [game.move_text(move) for move in game.legal_moves()]


def wraps():
    """The hint for a move across the side of the board, unless one is also made up elsewhere."""
    return legal(discs("d4", "e4")) == "f4" and WRAP


def test_black_has_four_ways_to_open():
    game, hint = (
        othello(),
        {
            "d3 c4": "These lie down the lines. Look up each line too.",
            "f5 e6": "These lie up the lines. Look down each line too.",
        },
    )
    with ends_soon("placements"):
        found = legal(game)
    expect(found, "d3 c4 f5 e6", "The legal squares", game, hint)


def test_a_move_can_lie_in_any_of_eight_directions():
    game = discs("d4", "c3 d3 e3 c4 e4 c5 d5 e5")
    hint = {"d2 b4 f4 d6": "The diagonals are missing. Their steps are 7 and 9."}
    expect(legal(game), "b2 d2 f2 b4 f4 b6 d6 f6", "The legal squares", game, hint)


def test_a_move_needs_an_empty_square():
    game = discs("a1 d1 f1", "b1 c1 e1")
    hint = "These squares are taken. Remove both sides' discs from the answer."
    taken = placements(game.own, game.theirs) & (game.own | game.theirs)
    expect(legal(game), "", "The legal squares", game, taken and hint)


@pytest.mark.parametrize(
    ("black", "white"), [("g1", "h1"), ("b2", "a2"), ("g3", "h4"), ("b3", "a4")]
)
def test_a_line_stops_at_the_side_of_the_board(black, white):
    game = discs(black, white)
    expect(legal(game), "", "The legal squares", game, wraps())


def test_a_line_stops_at_the_last_row():
    game = discs("d7", "d8")
    hint = {"(and bits beyond h8)": "Mask the answer with EVERY_SQUARE."}
    expect(legal(game), "", "The legal squares", game, hint)


def test_a_run_may_go_along_the_side():
    game, inland = discs("a1", "a2 a3 a4 a5 a6 a7"), discs("b1", "b2 b3 b4 b5 b6 b7")
    hint = {"": "The same run works on the b-file. For step 8, the path is all of `theirs`."}
    expect(legal(game), "a8", "The legal squares", game, legal(inland) == "b8" and hint)
    with ends_soon("flips"):
        found = flipped(game, "a8")
    expect(found, "a2 a3 a4 a5 a6 a7", "What a8 flips", game, flipped(inland, "b8") and hint)


def test_one_move_can_flip_in_all_eight_directions():
    game = discs(*STAR)

    def hint(found):
        if "d4" in found:
            return "Leave the new disc out."
        one_line = found in ("b2 c3", "e5 f6 g7", "b2 c3 e5 f6 g7")
        return one_line and "Only one line was kept. Gather the runs of every direction with |=."

    expect(flipped(game, "d4"), names(game.theirs), "What d4 flips", game, hint)


def test_only_a_run_that_ends_in_your_own_disc_flips():
    game = discs("c1 e1 c3", "b1 d1 a2 b2 a3")
    hint = {"b1 a2 b2 a3": "Keep a run only if the square one step past it is in `own`."}
    expect(flipped(game, "a1"), "b1 b2", "What a1 flips", game, hint)


def test_flips_do_not_wrap_round_the_board():
    game = discs("a2 g3", "h1 g2")
    expect(
        flipped(game, "g1"),
        "g2",
        "What g1 flips",
        game,
        flipped(discs("a1", "e4"), "d4") == "" and {"h1 g2": WRAP},
    )


def test_the_moves_are_the_playable_squares_lowest_first():
    game = othello()
    playable, hint = game.playable, {("e6", "f5", "c4", "d3"): "Take the lowest square first."}
    with ends_soon("Othello.generate"):
        found = move_texts(game)
    expect(found, ["d3", "c4", "f5", "e6"], "The moves", game, hint)
    expect(game.playable, playable, "self.playable afterwards", game, "Work on a copy of it.")


def test_a_side_with_nowhere_to_play_must_pass():
    game = discs("a1 a3", "b1 b3")
    game.play_text("c1")
    expect(
        move_texts(game), ["pass"], "White's moves", game, {(): "Black can still play: add PASS."}
    )
    game.play_text("pass")
    hint = dict.fromkeys([("pass", "c3"), ("c3", "pass")], "PASS is never one of several moves.")
    expect(move_texts(game), ["c3"], "Black's moves", game, hint)


def test_a_finished_game_has_no_moves_and_its_empty_squares_go_to_the_winner():
    game = discs("a1 b1 c1", "h8")
    hint = {("pass",): "When neither side can play, nobody passes."}
    expect(move_texts(game), [], "The moves", game, hint)
    expect(game.margin(), 62, "Black's margin", game)


def test_perft_stops_at_its_depth():
    expect_to_stop(perft)


def test_perft_leaves_the_game_as_it_was():
    expect_to_undo(lambda game: perft(game, 2))


def test_perft_adds_up_the_lines_of_every_move():
    tree = [[1, 2], [3, 4, 5]]
    hint = {
        7: "Two moves were counted again: clear the list before you generate into it.",
        3: "That is the last branch alone. Add each count to the total.",
    }
    expect(searched(tree, lambda game: perft(game, 2)), 5, f"Lines of 2 plies in {tree}", hint=hint)


@pytest.mark.parametrize(("depth", "lines"), list(enumerate([1, 4, 12, 56, 244, 1396, 8200])))
def test_perft_agrees_with_the_published_counts(depth, lines):
    game = othello()
    expect(perft(game, depth), lines, f"Lines of {depth} plies", othello())
    expect(game.ply, 0, "Moves left on the board")


def test_perft_counts_a_pass_as_a_ply_and_an_early_ending_as_one_line():
    game = discs("a1 a3", "b1 b3")
    hint = {
        (2, 2, 2, 0, 0): "With no moves, return 1 if game.perft_counts_endings.",
        (2, 2, 2, 0, 2): "Look for a position with no moves before you test depth == 1.",
    }
    expect([perft(game, depth) for depth in range(1, 6)], [2] * 5, "Depths 1 to 5", game, hint)


def test_the_same_perft_counts_chess_where_an_early_ending_is_no_line():
    expect(perft(chess(), 2), 400, "Lines of two plies", chess())
    mated = chess(moves="f3 e5 g4 Qh4")
    expect(perft(mated, 1), 0, "Lines after mate", mated, {1: "Ask game.perft_counts_endings."})


def test_the_row_of_the_lesson_has_moves_on_d_and_g():
    game = discs("a1 e1", "b1 c1 f1 h1")
    expect(legal(game), "d1 g1", "The legal squares", game)


def test_a_game_can_be_over_in_nine_moves():
    game = othello(moves="e6 f4 e3 f6 g5 d6 e7 f5 c5")
    expect(game.details()["discs"], [13, 0], "Black's and White's discs", game)


def test_greedy_walks_into_a_wipe_out_that_depth_2_sees():
    game = othello(TRAP)
    expect(replies("greedy", game, "f7"), "b4", "The greedy reply to f7", game)
    game.play_text("a4")
    expect(game.details()["discs"], [15, 0], "Black's and White's discs", game)
    game = othello(TRAP)
    replies("minimax", game, "f7", depth=2)
    for move in game.legal_moves():
        game.play(move)
        expect(game.is_over(), False, "Whether Black could end the game", game)
        game.undo()
