"""What a board asks of the engine. No call keeps state: each replays the game from its start."""

import importlib
from collections.abc import Sequence
from typing import Any

from engine.catalog import has_module, new_game, new_player
from engine.catalog import problems as catalog_problems
from engine.player import Settings
from engine.report import describe

from . import plain_records, searches

Json = dict[str, object]


def replay(game: str, start: str | None = None, moves: Sequence[str] = ()) -> Json:
    """Play `moves` from `start`, and return all that a board shows of the game."""
    board = new_game(game, start)
    plies = []
    for text in moves:
        move = board.parse_move(text)
        plies.append(
            {"move": board.move_text(move), "notation": board.notation(move), "side": board.turn}
        )
        board.play(move)
    facts = describe(board)
    return {
        "start": board.start,
        "plies": plies,
        "position": facts["position"],
        "turn": facts["turn"],
        "legalMoves": facts["legal_moves"],
        "result": facts["result"],
        "reason": facts["reason"],
        "check": board.in_check(),
        "details": board.details(),
    }


def restore(game: str, text: str) -> Json:
    """Bring back a saved game, through the engine's own code once a lesson has added it."""
    if has_module("engine.saved"):
        board = importlib.import_module("engine.saved").restore(text)
    else:
        board = plain_records.restore(text, game)
    return replay(board.name, board.start, [board.move_text(move) for move in board.history()])


def prepare(game: str, player: str, evaluation: str | None = None) -> None:
    """Load a game's rules, a player and its evaluation, so that the first reply need not."""
    searches.load(game, new_player(game, player, Settings(evaluation=evaluation)))


def choose(
    game: str,
    start: str,
    moves: Sequence[str],
    player: str,
    seed: int = 0,
    depth: int | None = None,
    time_ms: int | None = None,
    evaluation: str | None = None,
    nodes: int | None = None,
    **more: Any,
) -> Json:
    """Ask a player for its move, and say what finding it cost."""
    settings = Settings(seed, depth, time_ms, nodes, evaluation, **more)
    return searches.search(new_game(game, start, moves), player, settings)


def problems(game: str) -> list[Json]:
    """What keeps any of a game's players and evaluations from being used."""
    return [
        {"file": each.file, "line": each.line, "cause": each.cause, "text": str(each)}
        for each in catalog_problems(game)
    ]
