"""Runs one player's search, for a board or a figure, and says what it found and cost."""

import time
from collections.abc import Sequence
from dataclasses import replace

from engine import catalog
from engine.catalog import evaluation_types, new_game, new_player
from engine.game import Game
from engine.player import Choice, Player, Settings

from . import progress

Json = dict[str, object]


def written_line(game: str, position: str, moves: Sequence[int]) -> list[str]:
    """Put `moves` into notation, on a board of their own, for as far as they are legal."""
    board = new_game(game, position)
    line = []
    for move in moves:
        if move not in board.legal_moves():
            break
        line.append(board.notation(move))
        board.play(move)
    return line


def load_evaluation(game: str, chooser: Player) -> None:
    """Import a game's evaluations, and make a player's own once, which fetches any weights."""
    evaluation_types(game)
    if usual := getattr(chooser, "evaluations", ()):
        catalog.preferred_evaluation(game, chooser.settings.evaluation, usual)


def describe(board: Game, choice: Choice) -> Json:
    """A choice as a board shows it."""
    line = choice.pv or (choice.move,)
    return {
        "move": board.move_text(choice.move),
        "score": None if choice.score is None else board.score_text(choice.score),
        "depth": choice.depth,
        "nodes": choice.nodes,
        "timeMs": choice.time_ms,
        "workers": 1,
        "line": written_line(board.name, board.position(), line),
    }


def search(board: Game, player: str, settings: Settings) -> Json:
    """Ask a player for its move, and report each depth that it finishes on the way."""

    def report(choice: Choice) -> None:
        elapsed_ms = (time.perf_counter() - started) * 1000
        progress.report(describe(board, replace(choice, time_ms=elapsed_ms)))

    chooser = new_player(board.name, player, replace(settings, report=report))
    # Loading the evaluation and making a table are no part of what a search costs.
    load_evaluation(board.name, chooser)
    chooser.prepare()
    started = time.perf_counter()
    return describe(board, chooser.move(board))
