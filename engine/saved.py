"""A game as text that can be stored: where it started, and every move since."""

import json
from typing import Any

from engine import catalog
from engine.errors import InputError, quote
from engine.game import Game

VERSION = 1


class SaveError(InputError):
    """A text is not a saved game that this engine can read."""


def save(game: Game) -> str:
    """Return a JSON object with the keys `version`, `game`, `start` and `moves`.

    `game` is the game's name, `start` the position it was set up with, and `moves` a list of
    the texts of the moves played since.
    """
    moves = [game.move_text(move) for move in game.history()]
    return json.dumps({"version": VERSION, "game": game.name, "start": game.start, "moves": moves})


def restore(text: str) -> Game:
    """Return the game that `save` wrote, with its whole history.

    Whatever stops the replay is raised as a SaveError that keeps the engine's own reason.
    """
    record = read_record(text)
    try:
        return catalog.new_game(record["game"], record["start"], record["moves"])
    except InputError as error:
        raise SaveError(f"the saved game cannot be replayed: {error}") from None


def read_record(text: str) -> dict[str, Any]:
    """Parse a save and check its shape, but not its position or its moves."""
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"this is not a saved game, because it is not JSON: {error}") from None
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        raise SaveError('this is not a saved game: it needs a whole number as its "version"')
    if record["version"] != VERSION:
        age = "a newer" if record["version"] > VERSION else "an unknown"
        raise SaveError(
            f"the game was saved in {age} format, version {quote(record['version'])};"
            f" this engine reads version {VERSION}"
        )
    for key in ("game", "start"):
        if not isinstance(record.get(key), str):
            raise SaveError(f'the saved game is damaged: "{key}" must be text')
    moves = record.get("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise SaveError('the saved game is damaged: "moves" must be a list of texts')
    return record
