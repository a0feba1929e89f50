"""Lesson 17: searching to the end of the game."""

import pytest

from engine import catalog
from engine.player import Settings
from engine.scores import INFINITY, proven_result
from engine.search.clock import Clock
from engine.solve.exact import final_margin, pin_down, share_of_mistakes
from lessons.support.checks import expect, expect_move, explained, fail
from lessons.support.games import choice_of
from lessons.support.searches import expect_to_undo, searched

TWO_SQUARES = "XXXXXO-XXXXXXO-XXXOOXOOXXOXOOOOXXOXXOOOXXOOOOOOXXOOOOOOXOOOOOOOO X"
TEXTBOOK = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def margin(game, alpha=-INFINITY, beta=INFINITY):
    return final_margin(game, alpha, beta, Clock(Settings()))


def known(game, target):
    """A `bound` for leaves, so that a failure is not the search's."""
    return game.margin()


def test_a_finished_game_is_worth_its_plain_margin():
    game = catalog.new_game("othello", TWO_SQUARES, ["g2", "g1"])
    hint = {
        game.final_score(0): "Return game.margin(), not game.final_score().",
        8: "game.margin() is already the mover's. Do not negate it.",
    }
    expect(margin(game), -8, "The margin for Black, at 28 to 36", game, hint)


def test_a_move_is_taken_back_even_after_a_cut():
    expect_to_undo(margin)
    searched([5, 2], lambda game: margin(game, beta=3), "Undo before you cut.")


def test_the_mover_takes_the_best_ending():
    hint = searched(7, margin) == 7 and {-2: "Their margin is the negative of yours."}
    expect(searched([3, 2, 5, 4], margin), 5, "The margin of [3, 2, 5, 4]", hint=hint)
    hint = {0: "Start `best` at -INFINITY. Starting at 0 pretends that a draw is on offer."}
    expect(searched([-5, -2], margin), -2, "The margin of [-5, -2]", hint=hint)


def test_a_pass_is_not_the_end_of_the_game():
    game = catalog.new_game("othello", TWO_SQUARES, ["g1"])
    hint = {
        game.margin(): "White passes, and then Black plays g2. Only game.is_over() ends a line."
    }
    expect(margin(game), -2, "The margin for White, who must pass", game, hint)


def test_the_search_picks_the_best_line_and_leaves_the_game_as_it_was():
    game = catalog.new_game("othello", TWO_SQUARES)
    found = margin(game)
    expect(game.position(), TWO_SQUARES, "The position afterwards")
    expect(found, 2, "The margin for Black", game)


def test_the_search_still_cuts():
    clock = Clock(Settings())
    found = searched(TEXTBOOK, lambda game: final_margin(game, -INFINITY, INFINITY, clock))
    expect(found, 3, f"The value of {TEXTBOOK}")
    hint = {
        0: "Nothing was counted. Call clock.tick() once for each position.",
        4: "The leaves were not counted. Tick before anything returns.",
        13: "Nothing was cut. After the 2, the leaves 4 and 6 cannot matter.",
    }
    expect(clock.nodes, 11, "Positions visited", hint=hint)


@pytest.mark.parametrize("guess", [-64, 6, 7, 64])
@pytest.mark.parametrize("step", [0, 5])
def test_any_guess_leads_to_the_true_margin(guess, step):
    asked = []

    def ask(target):
        if target in asked:
            hint = target == asked[-1] <= 6 and "After a yes, ask about one more."
            fail(f"You asked about {asked}, and then about {target} again", hint=hint)
        if len(asked) > 200:
            fail(f"The questions do not end. They began with {asked[:8]}")
        asked.append(target)
        return min(target + step, 6) if target <= 6 else max(target - 1 - step, 6)

    found = pin_down(ask, guess)
    hint = len(asked) == 1 and "One question gives one bound. Go on until the two bounds meet."
    expect(found, 6, f"The margin, after asking about {asked}", hint=hint)
    expect(asked[:1], [guess], "The first target", hint="Start with the guess.")


def test_an_answer_that_says_more_saves_questions():
    asked = []

    def ask(target):
        asked.append(target)
        if len(asked) > 3:
            hint = asked[1] < 40 and "Move a bound to the answer, not the target."
            fail(f"Every answer was 40, and you asked about {asked}", hint=hint)
        return 40

    expect(pin_down(ask, 0), 40, "The margin")


@pytest.mark.parametrize(
    ("guess", "targets", "hint"),
    [
        (9, [9, 8, 7, 6], {(9, 7): "After a no, ask about the answer itself."}),
        (4, [4, 5, 6, 7], {(4, 4): "After a yes, ask about one more than the answer."}),
    ],
    ids=["from above", "from below"],
)
def test_each_target_stays_beside_the_last_answer(guess, targets, hint):
    asked = []

    def ask(target):
        asked.append(target)
        expect(
            asked, targets[: len(asked)], f"The targets, from {guess} to a margin of 6", hint=hint
        )
        return target if target <= 6 else target - 1

    expect(pin_down(ask, guess), 6, "The margin")


def test_a_mistake_is_a_move_that_lets_the_other_side_reach_the_target():
    def share(target):
        return share_of_mistakes(catalog.new_game("tree", "[-2,0,3,5] min"), target, known)

    expect_to_undo(lambda game: share_of_mistakes(game, 0, lambda game, target: 0))
    hint = {
        (0.5, 0.25, 0): "After the move, `bound` answers for Max, so negate nothing.",
        (0.5, 0.5, 0): "Reaching the target exactly counts.",
        (3, 2, 0): "That is how many. Divide by the number of moves.",
    }
    what = "The shares of Min's moves in [-2, 0, 3, 5] that give Max at least 0, 1 and 9"
    expect([share(target) for target in (0, 1, 9)], [0.75, 0.5, 0], what, hint=hint)


def test_a_finished_game_leaves_no_mistakes_to_make():
    game = catalog.new_game("tree", "4")
    hint = "Do not divide by no moves."
    with explained(ZeroDivisionError, "The share", hint, game):
        expect(share_of_mistakes(game, 0, known), 0, "The share", game)


def test_the_player_switches_to_the_solver():
    game = catalog.new_game("othello", TWO_SQUARES)
    choice = choice_of("solver", game, nodes=10_000, hash_mb=1)
    expect_move(game, choice.move, "g1", "The solver's move")
    expect(proven_result(choice.score), (2, 3), "Its margin, and the plies to the end", game)
