"""Lesson 17: searching to the end of the game."""

import pytest

from engine import catalog
from engine.player import Settings
from engine.scores import INFINITY, proven_result
from engine.search.clock import Clock
from engine.solve.exact import final_margin, pin_down, share_of_mistakes
from lessons.support.checks import expect, expect_move, explained, fail
from lessons.support.games import choice_of

TWO_SQUARES = "XXXXXO-XXXXXXO-XXXOOXOOXXOXOOOOXXOXXOOOXXOOOOOOXXOOOOOOXOOOOOOOO X"
TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"


def margin(game, alpha=-INFINITY, beta=INFINITY):
    return final_margin(game, alpha, beta, Clock(Settings()))


def bound(game, target):
    return margin(game, target - 1, target)


def test_a_finished_game_is_worth_its_plain_margin():
    game = catalog.new_game("othello", TWO_SQUARES, ["g2", "g1"])
    hint = "Return game.margin(), not game.final_score()."
    expect(margin(game), -8, "The margin for Black, at 28 to 36", game, hint)


def test_a_move_is_taken_back():
    game = catalog.new_game("tree", "[[1]]")
    margin(game)
    expect(game.ply, 0, "Moves left on the board", hint="Undo each move after searching it.")


def test_the_mover_takes_the_better_of_two_endings():
    game = catalog.new_game("tree", "[2,5]")
    expect(margin(game), 5, "The margin", game, "Their margin is the negative of yours.")


def test_a_pass_is_not_the_end_of_the_game():
    game = catalog.new_game("othello", TWO_SQUARES, ["g1"])
    hint = "White passes, and then Black plays g2. Only game.is_over() ends a line."
    expect(margin(game), -2, "The margin for White, who must pass", game, hint)


def test_the_search_picks_the_best_line_and_leaves_the_game_as_it_was():
    game = catalog.new_game("othello", TWO_SQUARES)
    found = margin(game)
    expect(game.position(), TWO_SQUARES, "The position afterwards", hint="Undo before you cut.")
    expect(found, 2, "The margin for Black", game, "Their margin is the negative of yours.")


def test_the_search_still_cuts():
    game, clock = catalog.new_game("tree", TEXTBOOK), Clock(Settings())
    expect(final_margin(game, -INFINITY, INFINITY, clock), 3, "The tree's value", game)
    hint = "Tick once for each position. After the 2, the leaves 4 and 6 cannot matter."
    expect(clock.nodes, 11, "Positions visited", game, hint)
    expect(game.ply, 0, "Moves left on the board", hint="Undo before you cut.")


@pytest.mark.parametrize("guess", [-64, -7, 0, 6, 7, 64])
@pytest.mark.parametrize("step", [0, 5])
def test_any_guess_leads_to_the_true_margin(guess, step):
    asked = []

    def ask(target):
        if target in asked:
            fail(f"You asked about {target} twice", hint="After a yes, ask about one more.")
        asked.append(target)
        return min(target + step, 6) if target <= 6 else max(target - 1 - step, 6)

    expect(pin_down(ask, guess), 6, "The margin", hint="Go on until the two bounds meet.")
    expect(asked[:1], [guess], "The first target", hint="Start with the guess.")


def test_an_answer_that_says_more_saves_questions():
    asked = []

    def ask(target):
        asked.append(target)
        if len(asked) > 3:
            fail(f"You asked about {asked}", hint="Move a bound to the answer, not the target.")
        return 40

    expect(pin_down(ask, 0), 40, "The margin")


@pytest.mark.parametrize(
    ("guess", "targets", "hint"),
    [
        (
            9,
            [9, 8, 7, 6],
            "After a no, ask about the answer itself: a yes to that ends the search.",
        ),
        (4, [4, 5, 6, 7], "After a yes, ask about one more than the answer."),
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

    expect(pin_down(ask, guess), 6, "The margin", hint="Go on until the two bounds meet.")


@pytest.mark.parametrize(("target", "share"), [(0, 0.75), (1, 0.5), (9, 0)])
def test_a_mistake_is_a_move_that_lets_the_other_side_reach_the_target(target, share):
    game = catalog.new_game("tree", "[-2,0,3,5] min")
    hint = (
        "Min moves, and a leaf is Max's margin. After the move, `bound` answers for Max, so negate"
        " nothing. Reaching the target exactly counts."
    )
    found = share_of_mistakes(game, target, bound)
    expect(found, share, f"The share of moves that give Max {target} or more", game, hint)


def test_a_finished_game_leaves_no_mistakes_to_make():
    game = catalog.new_game("tree", "4")
    hint = "Do not divide by no moves."
    with explained(ZeroDivisionError, "The share", hint, game):
        expect(share_of_mistakes(game, 0, bound), 0, "The share", game, hint)


def test_the_player_switches_to_the_solver():
    game = catalog.new_game("othello", TWO_SQUARES)
    choice = choice_of("solver", game, nodes=10_000, hash_mb=1)
    expect_move(game, choice.move, "g1", "The solver's move")
    expect(proven_result(choice.score), (2, 3), "Its margin, and the plies to the end", game)
