import pytest

from engine import catalog
from engine.othello.board import squares
from engine.othello.classic import Classic, classic_score, square_score
from engine.othello.strong import frontier
from engine.perft import perft
from engine.player import Settings
from engine.players.seeded import shuffled_moves
from engine.search.minimax import Minimax
from lessons.support.checks import expect, expect_move
from lessons.support.games import choice_of, replies
from lessons.support.othello import discs, names, othello, random_positions

MIDDLE = [square for square in range(64) if square % 8 in range(2, 6) or square // 8 in range(2, 6)]
GIFT = "------------------X-OXXX--XXXOOO---XXO-----OO-O----O------------ X"


@pytest.mark.parametrize(
    ("held", "worth"),
    [("a1", 500), ("h7", -30), ("g2", -100), ("d4 c1", 0), ("a1 h8 b1 a2 b7 e5", 840)],
)
def test_each_square_adds_its_weight(held, worth):
    hint = {-worth: "The sign is wrong. The weights already carry their signs."}
    expect(square_score(squares(held)), worth, f"The square score of {held}", hint=hint)


def test_the_opponents_squares_count_against_you():
    """The opponent's squares count against you."""
    game = discs("a1 b1", "g7 h8")
    hint = dict.fromkeys((470, 870), "Subtract square_score(theirs). Here that is 470 - 400.")
    hint = square_score(game.theirs) == 400 and hint
    expect(classic_score(game.own, game.theirs), 70, "The score", game, hint)


def test_a_lead_in_discs_is_bad_until_half_the_board_is_full():
    held = [sum(1 << square for square in MIDDLE[1 : own + 1]) for own in (3, 30, 31, 40)]
    scores = [classic_score(own, 1 << MIDDLE[0]) for own in held]
    what = "The scores of 3, 30, 31 and 40 discs against 1, with 60, 33, 32 and 23 squares empty"
    hint = {
        (-2, -29, -30, 39): "The switch is one disc late. At exactly 32, more is better.",
        (2, 29, -30, -39): "This is the wrong way round. Fewer is better early, and more late.",
        (2, 29, 30, 39): "A lead always counts as good here. Early on, negate it.",
    }
    expect(scores, [-2, -29, 30, 39], what, hint=hint)


def test_what_is_good_for_one_side_is_as_bad_for_the_other():
    for game in random_positions(seed=7):
        mirrored = -classic_score(game.theirs, game.own)
        expect(classic_score(game.own, game.theirs), mirrored, "Minus the opponent's score", game)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_level_n_searches_n_plies_with_the_classic_evaluation(level):
    game = othello(moves="f5 f6 e6 f4")
    choice = catalog.new_player("othello", "classic", Settings(depth=level)).choose(game)
    nodes = sum(perft(game, depth) for depth in range(level + 1))
    expect((choice.depth, choice.nodes), (level, nodes), "Depth and nodes", game)

    def hint(score):
        if score == Minimax(catalog.new_evaluation("othello")).score(game, level, 0):
            return "With no name, the catalog gives the simplest evaluation. Ask for 'classic'."
        swapped = score in game.legal_moves() and choice.move not in game.legal_moves()
        return swapped and "search.best returns the move first, and then the score."

    expect(choice.score, Minimax(Classic()).score(game, level, 0), "The score", game, hint)


def test_the_settings_may_leave_out_the_level_or_name_another_evaluation():
    expect(choice_of("classic", othello()).depth, 4, "The depth, when the settings give none")
    score = choice_of("classic", othello(), depth=1, evaluation="discs").score
    hint = {-3: "That is the classic score. Use self.settings.evaluation if it is set."}
    expect(score, 3, "The score by discs", othello(), hint)


def test_the_seed_decides_between_the_four_equal_openings():
    game = othello()
    moves = [choice_of("classic", game, depth=1, seed=seed).move for seed in range(6)]
    unmoved = len(set(moves)) == 1 and moves[0] in game.legal_moves()
    hint = unmoved and "Every seed gave one move. Hand the search shuffled_moves(game, seed)."
    for seed, move in enumerate(moves):
        first = game.move_text(shuffled_moves(game, seed)[0])
        expect_move(game, move, first, f"The move with seed {seed}", hint)


def test_a_disc_that_is_walled_in_is_not_on_the_frontier():
    game = discs("c3 d3 e3 c4 d4", "e4 c5 d5 e5")
    hint = {"c3 d3 e3 c4": "These are the mover's alone. The frontier has discs of both colours."}
    found = names(frontier(game.own, game.theirs))
    expect(found, "c3 d3 e3 c4 e4 c5 d5 e5", "The frontier", game, hint)


def test_the_outside_of_the_board_is_not_an_empty_square():
    game = discs("a8 b8", "a7 b7")
    hint = {"a7 b7 a8 b8": "~occupied has ones beyond h8. Mask it with EVERY_SQUARE."}
    expect(names(frontier(game.own, game.theirs)), "a7 b7 b8", "The frontier", game, hint)


def test_the_sum_of_the_lesson_comes_to_574():
    game = discs("a1 b1 c3 d3 e3 f3 c4 d4", "g7 e4 f4 c5 d5 e5 f5 c6 d6 e6 f6 g5")
    expect(classic_score(game.own, game.theirs), 574, "The score", game)


@pytest.mark.parametrize(
    ("player", "answer", "offered"), [("minimax", "g2", True), ("classic", "h6", False)]
)
def test_only_the_disc_counter_gives_the_corner_away(player, answer, offered):
    game = othello(GIFT)
    expect(replies(player, game, "g5", depth=4), answer, f"The reply of {player} to g5", game)
    expect("h1" in names(game.playable), offered, "Whether Black can take h1", game)
