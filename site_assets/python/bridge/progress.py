"""Lets a long call tell the page how it is getting on."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: list[Callable[[str], object]] = []
# How many messages of each kind this try at the call has made, and how many an earlier one did.
_made: Counter[str] = Counter()
_known: Counter[str] = Counter()


def report(value: object) -> None:
    """Send `value`, as JSON, to the `onProgress` of the call that is running."""
    if is_new("report"):
        for listener in _listeners:
            listener(json.dumps(value, allow_nan=False))


def is_new(kind: str) -> bool:
    """Count a message, and say whether the page has yet to hear it."""
    _made[kind] += 1
    return _made[kind] > _known[kind]


def start_again() -> None:
    """The call is about to be made once more, and will repeat what it has said."""
    _known.update(_made)
    _made.clear()


@contextmanager
def sent_to(listener: Callable[[str], object]) -> Iterator[None]:
    """Pass reports to `listener` for the length of one call."""
    _made.clear()
    _known.clear()
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
