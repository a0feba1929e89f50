"""Games on disk."""

import os
from pathlib import Path

from engine import saved
from engine.errors import InputError
from engine.formats import games
from engine.formats.plain import formats_of
from engine.formats.record import Record
from engine.formats.text import MAX_BYTES, decode
from engine.game import Game


def read_bytes(path: Path) -> bytes:
    """Read no more of a file than it takes to know that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_game(path: Path, game_name: str, number: int = 1) -> Game:
    """Return game `number` of a file, which must be a game of `game_name`."""
    data = read_bytes(path)
    try:
        return games.read(data, game_name, number).game
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None


def text_for(path: Path, game: Game) -> str:
    """Return a game in the form that the file's extension names, or else as a save."""
    for form in formats_of(game.name).exports(Record(game, {}, {})):
        if path.suffix.lower() == f".{form.extension}":
            return form.text
    return saved.save(game) + "\n"


def check_replaceable(path: Path, game: Game) -> None:
    """Refuse to save over a file that holds more than `game`: names, comments or other games."""
    text = decode(read_bytes(path))
    # The headers may stand in any order.
    if not games.SAVE.match(text) and sorted(text.split()) != sorted(text_for(path, game).split()):
        raise InputError(
            f"saving would overwrite what else {path} holds:"
            " open it with --file, and save to a new file"
        )


def write_game(path: Path, game: Game) -> None:
    """Save a game. The file is replaced in one step, so a crash cannot leave half of it."""
    text = text_for(path, game)
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
