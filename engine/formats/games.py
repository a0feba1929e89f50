"""Reads and writes any game in any of its forms. The terminal and the page both come here."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine import saved
from engine.errors import InputError
from engine.formats.plain import formats_of
from engine.formats.record import Entry, Export, Record
from engine.formats.text import check_length, check_nesting, decode

# PGN may begin with a brace too, but not with a key after it.
SAVE = re.compile(r'\s*\{\s*(?:"[^"]*"\s*:|\}?\Z)')


def entries(data: bytes, game_name: str) -> Iterator[Entry]:
    """Yield the games of a file without playing them."""
    text = decode(data)
    if SAVE.match(text):
        return iter([Entry(texts_in(parse_save(text), "headers"), "")])
    return entries_of(text, game_name)


def entries_of(text: str, game_name: str) -> Iterator[Entry]:
    if not text.strip():
        raise InputError("there is no game here: the text is empty")
    return formats_of(game_name).entries(text)


def read(data: bytes, game_name: str, number: int = 1) -> Record:
    """Return game `number` of a file, counting from 1. Its form is told by its content."""
    if number < 1:
        raise InputError(f"games are numbered from 1, so there is no game {number}")
    text, count = decode(data), 0
    if SAVE.match(text):
        if number == 1:
            return read_save(text, game_name)
        raise InputError(f"it holds one game, so it has no game {number}")
    for count, entry in enumerate(entries_of(text, game_name), start=1):
        if count == number:
            try:
                if entry.fault:
                    raise InputError(entry.fault)
                return formats_of(game_name).replay(entry)
            except InputError as error:
                raise type(error)(f"game {number}: " * (number > 1) + str(error)) from None
    games = "one game" if count == 1 else f"{count} games"
    raise InputError(f"it holds {games}, so it has no game {number}")


def parse_save(text: str) -> dict[str, Any]:
    """Measure the nesting first: JSON's parser recurses, and a browser's stack is small."""
    depth = 0
    for token in re.finditer(r'"[^"]*"?|[][{}]', text.replace("\\\\", "").replace('\\"', "")):
        depth += (token[0] in "[{") - (token[0] in "]}")
        check_nesting(depth)
    return saved.read_record(text)


def texts_in(save: dict[str, Any], key: str) -> dict[str, str]:
    found = save.get(key)
    pairs = found.items() if isinstance(found, dict) else ()
    return {name: text for name, text in pairs if isinstance(text, str)}


def read_save(text: str, game_name: str) -> Record:
    save = parse_save(text)
    check_length(len(save["moves"]))
    game = saved.restore(text)
    if game.name != game_name:
        raise InputError(f"it holds a game of {game.name}, not of {game_name}")
    notes = texts_in(save, "comments")
    comments = {ply: notes[str(ply)] for ply in range(game.ply + 1) if str(ply) in notes}
    return Record(game, texts_in(save, "headers"), comments)


def exports(record: Record) -> list[Export]:
    """Return a game in every form that it has, the usual one first."""
    notes = {"headers": record.headers, "comments": record.comments}
    save = json.loads(saved.save(record.game)) | {key: it for key, it in notes.items() if it}
    as_save = Export("Saved game", "json", json.dumps(save) + "\n")
    return [*formats_of(record.game.name).exports(record), as_save]
