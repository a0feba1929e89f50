# mypy: ignore-errors
"""Tries an engine out briefly. This runs beside the engine, in a process of its own.

`watch OUT` plays from source, and writes what came of each trial and what `_saw` was shown.
`check OUT WATCHED` plays compiled, and `test OUT FOLDER...` runs lessons' tests compiled. Both
write the functions that do better as Python, and the files of an error that none of them mends.
"""

import _thread
import builtins
import json
import random
import sys
import threading
import traceback
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

SECONDS = 3
TOO_LONG = "took too long"
kinds, lows, highs = defaultdict(set), defaultdict(int), defaultdict(int)


def saw(site, value):
    kinds[site].add(kind := type(value))
    if kind is int:
        if value > highs[site]:
            highs[site] = value
        elif value < lows[site]:
            lows[site] = value
    return value


def trials():
    """Yield a name and a function for each game's rules, evaluations and players."""
    from engine import catalog

    for name in catalog.game_names():
        yield f"{name}'s rules", partial(wander, name, lambda game: sorted(game.legal_moves()), 70)
        if catalog.has_module("engine.perft"):
            from engine.perft import perft

            yield f"{name}'s perft", partial(wander, name, lambda game: perft(game, 2), 1)
        for kind in catalog.evaluation_types(name):
            yield f"{name}'s {kind.name} evaluation", partial(judge, name, kind)
        players = catalog.player_types(name)
        for kind in players:
            nodes = 600 if kind is players[-1] else 60
            yield f"{name}'s {kind.name} player", partial(choose, name, kind, nodes)


def wander(name, ask, plies):
    """Ask something of each position in a game of random moves."""
    from engine import catalog

    game, dice, answers = catalog.new_game(name), random.Random(1), []
    while game.ply < plies and (moves := sorted(game.legal_moves())):
        answers.append(ask(game))
        game.play(dice.choice(moves))
    return answers


def judge(name, kind):
    evaluation = kind()
    return wander(name, lambda game: game.ply % 5 or evaluation.score(game), 70)


def choose(name, kind, nodes):
    from engine.player import Settings

    def ask(game):
        if game.ply == 3:
            depth = None if kind.has_clock else 2
            choice = kind(Settings(depth=depth, nodes=nodes, hash_mb=1)).move(game)
            return choice.move, choice.score, choice.depth, choice.nodes
        return None

    return wander(name, ask, 4)


def outcome(trial, seconds=SECONDS):
    random.seed(0)
    timer = threading.Timer(seconds, _thread.interrupt_main)
    try:
        timer.start()
        return repr(trial())
    except KeyboardInterrupt:
        return TOO_LONG
    except Exception as error:
        return type(error).__name__
    finally:
        timer.cancel()


def watch():
    builtins._saw = saw
    outcomes = {}
    with suppress(Exception):  # An engine that cannot be imported says so when it is run.
        for name, trial in trials():
            # One endless loop is met by many trials, so patience runs out.
            outcomes[name] = outcome(trial, SECONDS / (1 + [*outcomes.values()].count(TOO_LONG)))
    names = {
        kind: [f"{c.__module__}.{c.__name__}" for c in kind.__mro__]
        for s in kinds.values()
        for kind in s
    }
    seen = {site: [[names[k] for k in kinds[site]], lows[site], highs[site]] for site in kinds}
    return {"outcomes": outcomes, "seen": seen}


class Verdict:
    def __init__(self):
        self.functions, self.files, self.why = {}, [], ""

    def inspect(self, name, attempt):
        """Find the functions that `attempt` fails by: turn all to Python, then back one by one.

        Return the error that is left when all are Python, if there is one.
        """
        if not failure(attempt):
            return None
        loaded = [
            each for each in [*sys.modules.values()] if "_SOURCES" in getattr(each, "__dict__", ())
        ]
        every = [(module, function) for module in loaded for function in module._SOURCES]
        for module, function in every:
            module._forward({function: module._as_python(function)})
        left = failure(attempt)
        for module, function in every:
            key = f"{module._PATH} {function}"
            if key not in self.functions:
                module._forward({function: None})
                if not left and (error := failure(attempt)):
                    self.functions[key] = f"compiled, it fails {name} ({summary(error)})"
                    module._forward({function: module._as_python(function)})
        return left

    def blame(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        self.files, self.why = [Path(each.filename).as_posix() for each in frames], summary(error)


def failure(attempt):
    try:
        attempt()
    except BaseException as error:  # pytest's own failures are not of the usual kind.
        return error
    return None


def summary(error):
    kind = "" if isinstance(error, AssertionError) else f"{type(error).__name__}: "
    return (kind + str(error).strip()).partition("\n")[0][:120] or "an assertion"


def check(watched):
    expected, verdict = json.loads(Path(watched).read_bytes())["outcomes"], Verdict()

    def agree(name, trial):
        random.seed(0)
        try:
            result = repr(trial())
        except Exception as error:
            if type(error).__name__ == expected[name]:
                return
            raise
        if result != expected[name]:
            raise AssertionError("the result is not the one that Python gets")

    try:
        for name, trial in islice(trials(), len(expected)):
            if expected.get(name, TOO_LONG) != TOO_LONG:
                left = verdict.inspect(f"a trial of {name}", partial(agree, name, trial))
                # A player that goes by the time, or by dice of its own, cannot be compared.
                if left and repeats(trial):
                    raise left
    except Exception as error:
        verdict.blame(error)
    return vars(verdict)


def repeats(trial):
    return len({outcome(trial) for _ in range(3)}) == 1


def test(*folders):
    import pytest

    verdict = Verdict()

    class Plugin:
        """A test that fails as Python too is wrong, or uses a stand-in that C cannot take."""

        @pytest.hookimpl(tryfirst=True)
        def pytest_pyfunc_call(self, pyfuncitem):
            given = {name: pyfuncitem.funcargs[name] for name in pyfuncitem._fixtureinfo.argnames}
            verdict.inspect(pyfuncitem.originalname, partial(pyfuncitem.obj, **given))
            return True

    pytest.main(["-p", "no:cacheprovider", "--assert=plain", "--tb=no", *folders], [Plugin()])
    return vars(verdict)


if __name__ == "__main__":
    mode, out, *rest = sys.argv[1:]
    Path(out).write_text(json.dumps(globals()[mode](*rest)), encoding="utf-8")
