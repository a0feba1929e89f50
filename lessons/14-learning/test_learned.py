from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from types import SimpleNamespace

import pytest

from engine.__main__ import main
from engine.filler.learned import FEATURE_NAMES
from engine.filler.practice import examples
from engine.learning import error, fit
from lessons.support.checks import expect


def learn(*arguments):
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main(["learn", *arguments])
    return SimpleNamespace(returncode=status, stdout=out.getvalue(), stderr=err.getvalue())


def test_weights_from_many_games_predict_unseen_games_better_than_weights_from_one():
    one, many, unseen = (examples(0, games) for games in ([0], range(30), range(100, 130)))
    errors = [error(weights, unseen) for weights in (fit(many), fit(one))]
    expect(errors[0] < errors[1], True, f"Whether the first of the errors {errors} is the lower")


def test_the_learn_command_prints_each_weight_and_beats_guessing_a_draw():
    done = learn("filler", "--games", "20")
    expect(done.stderr, "", "What the command printed as an error")
    rows = [line.split(maxsplit=1) for line in done.stdout.splitlines() if line.startswith(" ")]
    *weights, _, (held_out, _), (guessing, _) = rows
    expect([name for _, name in weights], list(FEATURE_NAMES), "The features")
    expect(float(held_out) < float(guessing), True, f"Whether {held_out} is below {guessing}")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["filler", "--games", "0"], "from 1 to"), (["chess"], "filler")]
)
def test_the_learn_command_refuses_what_it_cannot_fit(arguments, cause):
    done = learn(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
