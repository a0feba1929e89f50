"""Notices when a reader's function returns another type than its signature promises.

Such a value usually fails far away, in code that the reader did not write.
"""

from collections.abc import Iterable, Iterator
from types import FrameType

GENERATOR = 0x20  # The flag of a function that yields, and so returns nothing of its own.
# What may stand in for a type. A tuple may not for a list, nor a list for a tuple: they are never
# equal, one cannot be sorted in place, and the other cannot be a key.
STAND_INS: dict[type, tuple[type, ...]] = {float: (int,), bool: (int,), Iterator: (Iterable,)}


def broken_promise(frame: FrameType, value: object) -> str | None:
    """Name the type that a frame's function is declared to return, if `value` is plainly not it."""
    name = frame.f_code.co_qualname
    # A forwarded method is no member of its class. It is a global, by its whole name.
    first, *rest = [name] if name in frame.f_globals else name.split(".")
    try:
        function = frame.f_globals[first]
        for name in rest:
            function = vars(function)[name]
        declared = function.__annotations__["return"]
    except (KeyError, AttributeError, NameError, TypeError):
        return None
    kind = getattr(declared, "__origin__", declared)
    if frame.f_code.co_flags & GENERATOR or not isinstance(kind, type):
        return None
    known = kind in STAND_INS or kind.__module__.startswith(("builtins", "engine."))
    if not known or getattr(kind, "_is_protocol", False):
        return None
    return None if isinstance(value, (kind, *STAND_INS.get(kind, ()))) else kind.__name__
