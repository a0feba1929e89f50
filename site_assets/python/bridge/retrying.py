"""Makes a call with a reader's answers forwarded, and again from source if that fails."""

import sys
from collections.abc import Callable

from . import data, edits, progress

# These see to forwarding themselves.
EXEMPT = ("edits.", "testing.")
# Only the pool keeps state between calls. A fall back loses it, so these calls are made again.
PREPARING, JOINING = ("pool.prepare", "pool.plan"), "pool.begin"

_preparation: list[tuple[str, str]] = []


def call(run: Callable[[str, str], str], method: str, params: str) -> str:
    if method.startswith(EXEMPT) or not edits.forward():
        return run(method, params)
    if method in PREPARING:
        _preparation.clear()
    try:
        answer = run(method, params)
    except BaseException as error:
        bad_input = getattr(sys.modules.get("engine.errors"), "InputError", data.DownloadError)
        broken = getattr(sys.modules.get("engine.problems"), "BrokenFileError", ())
        if isinstance(error, (bad_input, data.DownloadError)) and not isinstance(error, broken):
            raise
        progress.start_again()
    else:
        if method in (*PREPARING, JOINING):
            _preparation.append((method, params))
        return answer
    edits.fall_back()
    for earlier in _preparation:
        run(*earlier)
    return run(method, params)
