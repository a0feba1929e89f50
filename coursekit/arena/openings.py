"""Where the games of a match start: a few random moves, or the games and positions of a file."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from coursekit.model.errors import CourseError
from engine.errors import InputError
from engine.files import read_bytes
from engine.formats import games
from engine.formats.plain import formats_of
from engine.match import Opening, random_opening
from engine.rng import Generator


def seeded_openings(game_name: str, count: int, seed: int = 0) -> Iterator[Opening]:
    """Those that `engine match` plays with this seed."""
    return (random_opening(game_name, seed, number) for number in range(count))


def read_openings(game_name: str, path: Path, most: int, seed: int = 0) -> list[Opening]:
    """The first of a file, in any form that the engine reads. Each starts where its moves end."""
    found: list[Opening] = []
    try:
        data = read_bytes(path)
    except InputError as error:
        raise CourseError(error) from None
    try:
        for entry in islice(games.entries(data, game_name), most):
            if entry.fault:
                raise InputError(entry.fault)
            is_save = not (found or entry.moves or entry.position)
            record = games.read(data, game_name) if is_save else formats_of(game_name).replay(entry)
            game = record.game
            if game.is_over():
                raise InputError(f"the game is over ({game.reason()})")
            moves = tuple(map(game.move_text, game.history()))
            found.append(Opening(game_name, game.start, moves, _seed(seed, len(found))))
    except InputError as error:
        raise CourseError(f"{path}: opening {len(found) + 1}: {error}") from None
    return found


def repeated(openings: list[Opening], count: int, seed: int = 0) -> Iterator[Opening]:
    """Go round a list that is too short, with new seeds for the players."""
    for number, opening in enumerate(islice(cycle(openings), count)):
        yield opening._replace(seed=_seed(seed, number))


def _seed(seed: int, number: int) -> int:
    return Generator(seed, stream=number).below(2**31)
