"""Games on disk."""

import codecs
import os
from pathlib import Path

from engine import saved
from engine.errors import InputError
from engine.game import Game

MAX_BYTES = 20_000_000


def decode(data: bytes) -> str:
    """Return a file's text, in whichever of the usual encodings an editor saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def read_game(path: Path, game_name: str, number: int = 1) -> Game:
    """Return game `number` of a file, which must be a game of `game_name`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
        game = saved.restore(decode(data))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None
    if game.name != game_name:
        raise InputError(f"{path} holds a game of {game.name}, not of {game_name}")
    if number != 1:
        raise InputError(f"{path} holds one game, so it has no game {number}")
    return game


def write_game(path: Path, game: Game) -> None:
    """Save a game. The file is replaced in one step, so a crash cannot leave half of it."""
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_text(saved.save(game) + "\n", encoding="utf-8")
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
