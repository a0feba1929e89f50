"""Game files for the page: lists their games, reads one, and writes one in each of its forms."""

import binascii
import encodings.utf_16_be  # A file may be in any of these, and only imported modules are shipped.
import encodings.utf_16_le
import encodings.utf_32_be
import encodings.utf_32_le  # noqa: F401
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from engine.catalog import has_module, new_game

from . import plain_records

if HAS_FORMATS := TYPE_CHECKING or has_module("engine.formats"):
    from engine.formats import games
    from engine.formats.record import Entry, Record

Json = dict[str, object]
LABEL_LENGTH = 200


def list_games(game: str, data: str, count: int) -> Json:
    """Count the games of a file, and list the first `count` of them."""
    if not HAS_FORMATS:
        return {"total": 1, "games": [{"number": 1, "headers": {}}]}
    total, listed = 0, []
    for total, entry in enumerate(games.entries(binascii.a2b_base64(data), game), start=1):
        if total <= count:
            listed.append({"number": total, "headers": _labels(entry)})
    return {"total": total, "games": listed}


def _labels(entry: "Entry") -> dict[str, str]:
    """A game without headers is known by how it begins."""
    name, text = ("Position", entry.position) if entry.position else ("Moves", entry.moves)
    labels = entry.headers or {name: " ".join(text[:80].split())}
    return {name: value[:LABEL_LENGTH] for name, value in labels.items()}


def read(game: str, data: str, number: int = 1) -> Json:
    """Replay one game of a file, which is given in base64."""
    content = binascii.a2b_base64(data)
    if HAS_FORMATS:
        board, headers, comments = games.read(content, game, number)
    else:
        board, headers, comments = plain_records.read(content, game), {}, {}
    moves = [board.move_text(move) for move in board.history()]
    return {"start": board.start, "moves": moves, "headers": headers, "comments": comments}


def write(
    game: str,
    start: str,
    moves: Sequence[str],
    headers: Mapping[str, str] | None = None,
    comments: Mapping[str, str] | None = None,
) -> list[Json]:
    """Return the game in each of its forms, the usual one first."""
    board = new_game(game, start, moves)
    if not HAS_FORMATS:
        return plain_records.write(board)
    notes = {int(ply): text for ply, text in (comments or {}).items() if ply.isdecimal()}
    return [form._asdict() for form in games.exports(Record(board, dict(headers or {}), notes))]
