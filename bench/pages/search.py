"""Runs inside Pyodide: times players of /engine.whl on a list of positions."""

import json
import sys
import time
import zipfile
from pathlib import Path
from typing import Any


def search(game_name: str, position: str, name: str | None, limits: Any) -> dict[str, object]:
    from engine.catalog import new_game, new_player
    from engine.player import Settings

    game = new_game(game_name, position)
    return new_player(game_name, name, Settings(**limits)).move(game).as_json(game)


def main(game_name: str, positions: list[str], players: list[str | None], limits: Any) -> str:
    """Return a list for each player, of what `best --json` would print for each position."""
    with zipfile.ZipFile("/engine.whl") as wheel:
        wheel.extractall("/lesson")
    sys.path.insert(0, "/lesson")
    from engine import datafiles

    datafiles.FOLDER = Path.cwd()  # A wheel has no weights, so they are given beside it.
    for name in players:
        search(game_name, positions[0], name, {"depth": 1})  # Imports the player.
        # The browser optimises Wasm only once it has run for a while.
        start = time.perf_counter()
        while time.perf_counter() - start < 1:
            search(game_name, positions[0], name, {**limits, "depth": 4})
    return json.dumps(
        [[search(game_name, text, name, limits) for text in positions] for name in players]
    )
