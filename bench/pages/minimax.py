"""Runs inside Pyodide: times minimax on /engine.whl, with or without its Wasm modules."""

import json
import sys
import time
import zipfile
from collections.abc import Sequence

Cases = Sequence[tuple[str, int]]


def search(position: str, depth: int) -> dict[str, object]:
    from engine.catalog import new_game, new_player
    from engine.player import Settings

    game = new_game("chess", position)
    choice = new_player("chess", "minimax", Settings(depth=depth)).move(game)
    return {"move": game.move_text(choice.move), "score": choice.score, "nodes": choice.nodes}


def repeat(cases: Cases, seconds: float) -> tuple[list[dict[str, object]], float]:
    """Search the cases for at least so long. Return the answers, and the time of one pass."""
    start, passes = time.perf_counter(), 0
    while passes == 0 or time.perf_counter() - start < seconds:
        answers = [search(position, depth) for position, depth in cases]
        passes += 1
    return answers, (time.perf_counter() - start) / passes


def main(cases: Cases, wasm: bool) -> str:
    with zipfile.ZipFile("/engine.whl") as wheel:
        wheel.extractall("/lesson", [n for n in wheel.namelist() if wasm or not n.endswith(".so")])
    sys.path.insert(0, "/lesson")
    search(cases[0][0], 1)  # Imports the engine.
    # The browser optimises Wasm only once it has run for a while, the interpreter's included.
    repeat([(position, 2) for position, _ in cases], seconds=1)
    return json.dumps(repeat(cases, seconds=2))
