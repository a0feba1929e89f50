"""Numbered boards, and the odds on them, for a game that is dealt."""

import importlib

from engine.catalog import game_type, new_game
from engine.errors import InputError, quote

LAST_BOARD = 2**31 - 1


def deal(game: str, number: str, fair: bool = False) -> dict[str, object]:
    """Deal the board with a typed number, or else the first fair one from that number on."""
    digits = number.strip()
    if not (digits.isdecimal() and len(digits) < 20 and int(digits) <= LAST_BOARD):
        raise InputError(
            f"a board number is a whole number from 0 to {LAST_BOARD}, not {quote(digits)}"
        )
    board = int(digits)
    if fair:
        board = importlib.import_module(f"engine.{game}.odds").fair_seed(board)
    return {"board": board, "position": game_type(game).deal(board)}


def win_chance(game: str, position: str) -> float:
    """Return the points that the first side can expect, from 0 to 1."""
    board = new_game(game, position)
    if (outcome := board.outcome()) is not None:
        return 0.5 if outcome.winner is None else 1 - outcome.winner
    return float(importlib.import_module(f"engine.{game}.odds").win_chance(board))
