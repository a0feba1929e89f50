"""Positions, lists of moves and saves, for the first lessons, whose engine reads no files."""

import json

from engine.catalog import new_game
from engine.errors import InputError
from engine.game import Game

MAX_BYTES = 200_000
MAX_BRACKETS = 200


def read(data: bytes, game: str) -> Game:
    text = data[: MAX_BYTES + 1].decode(json.detect_encoding(data), errors="replace").strip()
    try:
        if len(data) > MAX_BYTES or text.count("[") + text.count("{") > MAX_BRACKETS:
            raise InputError("this file is too large")
        if text.startswith("{"):
            return restore(text, game)
        first_line, _, rest = text.partition("\n")
        try:
            start, moves = new_game(game, first_line).start, rest.split()
        except InputError:
            if not _is_move(game, "".join(first_line.split()[:1])):
                raise
            start, moves = None, text.split()
        return new_game(game, start, moves)
    except InputError as error:
        raise InputError(
            f"{error}. This lesson's engine reads only a position, a list of moves or a saved"
            " game: open other files on a Play page"
        ) from None


def _is_move(game: str, text: str) -> bool:
    try:
        new_game(game, moves=[text])
    except InputError:
        return False
    return True


def restore(text: str, game: str) -> Game:
    try:
        save = json.loads(text)
    except ValueError:
        save = None
    match save:
        case {"version": 1, "game": name, "start": str(start), "moves": [*moves]} if name == game:
            return new_game(game, start, map(str, moves))
    raise InputError(f"this is not a saved game of {game}, in version 1")


def write(game: Game) -> list[dict[str, object]]:
    moves = [game.move_text(move) for move in game.history()]
    save = {"version": 1, "game": game.name, "start": game.start, "moves": moves}
    forms = [
        ("Moves", "txt", f"{game.start}\n{' '.join(moves)}".strip()),
        ("Position", "txt", game.position()),
        ("Saved game", "json", json.dumps(save)),
    ]
    return [{"name": name, "extension": end, "text": text + "\n"} for name, end, text in forms]
