"""Asks the engine for what boards show before Python loads: starts, deals and opponents."""

import json
import re
import sys
from pathlib import Path

from coursekit.build.cache import cached_bytes, digest, unpacked
from coursekit.build.tools import run_tool
from coursekit.model.course import Course
from coursekit.model.files import under

NUMBERED_BOARD = re.compile(r'<game-board\s(?:[^>]*\s)?board="(\d{1,9})"')
ASK_GAMES = """
import json, sys
from engine import catalog
from engine.catalog import game_names, new_game
from engine.player import Settings

added, numbers = json.loads(sys.argv[1]), sys.argv[2:]
made, make = [], catalog.new_evaluation

def watched(*args):
    made.append(make(*args))
    return made[-1]

def lesson(kind):
    return added[kind.__module__.replace(".", "/") + ".py"]

def player(game, kind):
    # A player's usual evaluation is whichever it makes when it is asked for a move.
    made.clear()
    choice = kind(Settings(depth=1 if kind.has_clock else None)).move(new_game(game))
    return {
        "lesson": lesson(kind),
        "summary": kind.summary,
        "evaluation": made[0].name if made else None,
        "depth": choice.depth if kind.has_depth and not kind.has_clock else None,
        "hasDepth": kind.has_depth,
        "hasClock": kind.has_clock,
    }

catalog.new_evaluation = watched
starts = {game: new_game(game).position() for game in game_names()}
players = {game: {k.name: player(game, k) for k in catalog.player_types(game)} for game in starts}
evaluations = {
    game: {k.name: {"lesson": lesson(k)} for k in catalog.evaluation_types(game)} for game in starts
}
deals = {
    game: {number: new_game(game, seed=int(number)).position() for number in numbers}
    for game in starts
    if new_game(game, seed=1).position() != starts[game]
}
print(json.dumps(dict(starts=starts, players=players, evaluations=evaluations, deals=deals)))
"""


def describe_games(course: Course, number: int) -> dict[str, object]:
    """Return the catalog's entries on games, as checkpoint `number` has them."""
    engine = under("engine", course.checkpoint(number))
    added = {path: course.listings(path)[0].number for path in engine if path.endswith(".py")}
    arguments = [json.dumps(added), *_board_numbers(course.root)]

    def ask() -> bytes:
        with unpacked(engine) as folder:
            command = [sys.executable, "-E", "-S", "-B", "-c", ASK_GAMES, *arguments]
            return run_tool(command, "cannot ask engine.catalog for its games", folder).encode()

    return dict(json.loads(cached_bytes("games", digest(ASK_GAMES, engine, *arguments), ask)))


def _board_numbers(root: Path) -> list[str]:
    """Return board 0, and every other that a page names."""
    pages = (path.read_text(encoding="utf-8") for path in (root / "docs").rglob("*.md"))
    return sorted({"0", *(number for page in pages for number in NUMBERED_BOARD.findall(page))})
