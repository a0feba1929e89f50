"""Lets a long call tell the page how it is getting on."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: list[Callable[[str], object]] = []


def report(value: object) -> None:
    """Send `value`, as JSON, to the `onProgress` of the call that is running."""
    for listener in _listeners:
        listener(json.dumps(value, allow_nan=False))


@contextmanager
def sent_to(listener: Callable[[str], object]) -> Iterator[None]:
    """Pass reports to `listener` for the length of one call."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)
