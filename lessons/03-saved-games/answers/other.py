"""Lesson 03's exercises, solved another way. The tests must accept these too."""

import json

from engine import catalog
from engine.errors import InputError
from engine.saved import VERSION, SaveError, read_record


def save(game):
    record = {"moves": list(map(game.move_text, game.history()))}
    record.update(start=game.start, game=game.name, version=VERSION)
    return json.dumps(record, indent=2, sort_keys=True)


def restore(text):
    record = read_record(text)
    try:
        game = catalog.new_game(record["game"], record["start"])
        for move in record["moves"]:
            game.play_text(move)
    except InputError as error:
        raise SaveError(f"Sorry: {error}") from error
    return game
