"""Runs a lesson's short program or engine command, and reports what it prints."""

import importlib
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from engine.catalog import new_game

from . import progress
from .watch import Output


def python(source: str, game: str | None, start: str | None, moves: Sequence[str]) -> None:
    """Run `source`. If it follows a board, that board's game is its variable `game`."""
    names = {"game": new_game(game, start, moves)} if game else {}
    with redirect_stdout(Output(progress.report)):
        exec(source, names)


def command(arguments: list[str]) -> None:
    """Run `python -m engine ARGUMENTS`."""
    output = Output(progress.report)
    with redirect_stdout(output), redirect_stderr(output):
        importlib.import_module("engine.__main__").main(arguments)
