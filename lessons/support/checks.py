"""Checks whose failures say what was expected, what came, and where to look."""

from contextlib import contextmanager

import pytest


def fail(what, game=None, hint=None, details=()):
    __tracebackhide__ = True
    lines = [what, *details]
    if game is not None:
        lines += [f"  position: {game.position()}", "", game.diagram(), ""]
    if hint:
        lines.append(f"Hint: {hint}")
    pytest.fail("\n".join(lines), pytrace=False)


def expect(actual, expected, what, game=None, hint=None):
    """Fail unless the two are equal. `what` says what is being compared."""
    __tracebackhide__ = True
    if actual != expected:
        fail(what, game, hint, [f"  expected: {expected!r}", f"  got:      {actual!r}"])


def expect_move(game, move, expected, what, hint=None):
    """Fail unless `move` is the legal move with the text `expected`."""
    __tracebackhide__ = True
    if type(move) is not int or move not in game.legal_moves():
        hint = "Return one of the integers from game.legal_moves(), not its text."
        fail(what, game, hint, [f"  expected: the move {expected}", f"  got:      {move!r}"])
    expect(game.move_text(move), expected, what, game, hint)


@contextmanager
def explained(kinds, what, hint, game=None):
    """Give a hint to the exceptions that a known mistake causes. Others keep their traceback."""
    __tracebackhide__ = True
    try:
        yield
    except kinds as error:
        raised = f"  raised:   {error!r}"
    else:
        return
    fail(what, game, hint, [raised])


def expect_error(action, kind, what, game=None, hint=None):
    """Fail unless `action()` raises a `kind`, and return that error."""
    __tracebackhide__ = True
    try:
        got = f"the result {action()!r}"
    except kind as error:
        return error
    except NotImplementedError:
        raise
    except Exception as error:
        got = repr(error)
    return fail(what, game, hint, [f"  expected: a {kind.__name__}", f"  got:      {got}"])
