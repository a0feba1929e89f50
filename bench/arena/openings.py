"""Where the games of a match start: the openings of a public file, and then seeded ones."""

import csv
from pathlib import Path

from coursekit.model.errors import CourseError
from engine import catalog
from engine.errors import InputError
from engine.match import Opening, random_opening

FILES = {"chess": "chess/openings.tsv", "othello": "othello/xot-small.txt"}
SEED = 0


def read_openings(game_name: str, path: Path, most: int) -> list[Opening]:
    """Read chess from a table with a `uci` column, and Othello from lines like `f5d6c4`."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    if game_name == "chess":
        found = [(row.get("uci") or "").split() for row in csv.DictReader(lines, delimiter="\t")]
    else:
        words = filter(None, map(str.strip, lines))
        found = [[word[at : at + 2] for at in range(0, len(word), 2)] for word in words]
    if not found or not all(found):
        raise CourseError(f"{path} is not a list of {game_name} openings")
    openings = []
    for number, texts in enumerate(found[:most], 1):
        try:
            game = catalog.new_game(game_name, moves=texts)
        except InputError as error:
            raise CourseError(f"{path}: opening {number}: {error}") from None
        moves = tuple(map(game.move_text, game.history()))
        openings.append(Opening(game_name, game.start, moves, number))
    return openings


def seeded_openings(game_name: str, count: int) -> list[Opening]:
    return [random_opening(game_name, SEED, number) for number in range(count)]
