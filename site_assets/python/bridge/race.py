"""The race's two Python runners: the same minimax, with and without its Wasm modules."""

import importlib
import sys
import time
from pathlib import Path


def is_compiled() -> bool:
    return str(importlib.import_module("engine.search.minimax").__file__).endswith(".so")


def drop_wasm() -> None:
    """Make the engine import from source. There is no way back: throw this worker away after."""
    for folder in importlib.import_module("engine").__path__:
        for library in list(Path(folder).rglob("*.so")):
            library.unlink()
    for name in list(sys.modules):
        # `bridge.call` is waiting to catch the errors that it knows, so those classes must stay.
        if name.partition(".")[0] == "engine" and name != "engine.errors":
            del sys.modules[name]
    sys.path_importer_cache.clear()  # The finders remember the files that were there.


def run(position: str, depth: int, at_least_ms: float, compiled: bool) -> dict[str, object]:
    """Search until so much time has gone by. Return what was found, and the mean time."""
    if not compiled and is_compiled():
        drop_wasm()
    from engine.errors import InputError
    from engine.othello.classic import Classic
    from engine.othello.game import Othello
    from engine.search.minimax import Minimax

    if is_compiled() != compiled:
        raise RuntimeError("this worker has no compiled minimax to race")
    game, evaluation = Othello(position), Classic()
    if game.is_over():
        raise InputError("the game is over, so there is nothing to search")
    started, searches = time.perf_counter(), 0
    while True:
        search = Minimax(evaluation)
        move, score = search.best(game, game.legal_moves(), depth)
        searches += 1
        spent = (time.perf_counter() - started) * 1000
        if spent >= at_least_ms:
            found = {"move": game.move_text(move), "score": score, "nodes": search.nodes}
            return {**found, "ms": spent / searches}
