"""Runs inside Pyodide: times a search on a reader's files, through the site's own bridge."""

import importlib
import json
import sys
import time
from pathlib import Path
from typing import Any


def ask(method: str, **params: object) -> Any:
    answer = json.loads(importlib.import_module("bridge").call(method, json.dumps(params), len))
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer["value"]


def main(positions: list[str], nodes: int, forward: bool) -> str:
    """Return the board's account of a search of each position. This is "Play my code"."""
    sys.path.append("/bridge.zip")
    edits = Path("/edits.json").read_text(encoding="utf-8")
    importlib.import_module("bridge").install("/engine.whl", "/lesson", edits)
    importlib.import_module("bridge.watch").start(len)
    if not forward:
        ask("edits.forward")
        ask("edits.fall_back")
    question = {"game": "chess", "moves": [], "player": "selective", "nodes": nodes}
    # The browser optimises Wasm only once it has run for a while.
    start = time.perf_counter()
    while time.perf_counter() - start < 3:
        ask("games.choose", start=positions[0], **question)
    return json.dumps([ask("games.choose", start=text, **question) for text in positions])
