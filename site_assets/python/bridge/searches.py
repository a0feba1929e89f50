"""Runs one player's search, for a board or a figure, and says what it found and cost."""

import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from engine import catalog
from engine.catalog import evaluation_types, new_game, new_player
from engine.game import Game
from engine.player import Choice, Player, Settings

from . import progress

Json = dict[str, object]
REHEARSAL_MS = 20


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


def load(game: str, chooser: Player) -> None:
    """Do now whatever a player does only for its first move, such as fetching its weights."""
    evaluation_types(game)
    if usual := getattr(chooser, "evaluations", ()):
        catalog.preferred_evaluation(game, chooser.settings.evaluation, usual)
    # A reader's code runs only when it is asked to: it may print, or be slow.
    if chooser.has_clock and f"{__package__}.edits" not in sys.modules:
        rehearse(game, chooser.name, chooser.settings.evaluation)


@cache
def rehearse(game: str, player: str, evaluation: str | None) -> None:
    """Search for a moment, with another player. A browser compiles Wasm only as it is called."""
    settings = Settings(time_ms=REHEARSAL_MS, evaluation=evaluation, hash_mb=1)
    new_player(game, player, settings).move(new_game(game))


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
    # Loading and making a table are no part of what a search costs.
    load(board.name, chooser)
    chooser.prepare()
    started = time.perf_counter()
    return describe(board, chooser.move(board))
