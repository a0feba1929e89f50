"""Checks whose failures say what was expected, what came, and where to look.

A hint names a mistake, so it needs evidence. It is one of:

- a dict, from each wrong result to the hint for the mistake that gives it (tuples match lists);
- a function, which takes the wrong result and returns a hint or something false;
- plain text, where the check can fail for only one reason.
"""

from contextlib import contextmanager, suppress

import pytest


def fail(what, game=None, hint=None, details=()):
    __tracebackhide__ = True
    lines = [what, *details]
    if game is not None:
        lines += [f"  position: {game.position()}", "", game.diagram(), ""]
    if hint:
        lines.append(f"Hint: {hint}")
    pytest.fail("\n".join(lines), pytrace=False)


def _chosen(hint, got):
    if isinstance(hint, dict):
        got = tuple(got) if isinstance(got, list) else got
        return next((text for wrong, text in hint.items() if wrong == got), None)
    with suppress(TypeError):  # A result of the wrong type is no evidence for these hints.
        return hint(got) if callable(hint) else hint
    return None


def expect(actual, expected, what, game=None, hint=None):
    """Fail unless the two are equal. `what` says what is being compared."""
    __tracebackhide__ = True
    if actual != expected:
        details = [f"  expected: {expected!r}", f"  got:      {actual!r}"]
        fail(what, game, _chosen(hint, actual), details)


def expect_move(game, move, expected, what, hint=None):
    """Fail unless `move` is the legal move with the text `expected`."""
    __tracebackhide__ = True
    if type(move) is not int or move not in game.legal_moves():
        hint = isinstance(move, str) and "Return the move itself, an integer, and not its text."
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
    """Fail unless `action()` raises a `kind`, and return that error.

    The evidence for a hint is the other exception that was raised, or None if there was none.
    """
    __tracebackhide__ = True
    try:
        got, hint = f"the result {action()!r}", _chosen(hint, None)
    except kind as error:
        return error
    except NotImplementedError:
        raise
    except Exception as error:
        got, hint = repr(error), _chosen(hint, error)
        if not hint:
            raise
    return fail(what, game, hint, [f"  expected: a {kind.__name__}", f"  got:      {got}"])
