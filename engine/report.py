"""The state of a game, put for programs and for people."""

import textwrap

from engine.game import Game
from engine.player import Choice


def describe(game: Game) -> dict[str, object]:
    """Return the position, whose turn it is, the legal moves and the result, ready for JSON."""
    outcome = game.outcome()
    return {
        "position": game.position(),
        "turn": game.turn,
        "legal_moves": sorted(game.move_text(move) for move in game.legal_moves()),
        "result": outcome.result if outcome else None,
        "reason": outcome.reason if outcome else None,
    }


def status(game: Game) -> str:
    if outcome := game.outcome():
        return f"Game over: {outcome.result} ({outcome.reason})"
    return f"{game.sides[game.turn]} to move" + (" (Check!)" if game.in_check() else "")


def explain(game: Game, choice: Choice) -> str:
    """Put a player's choice on one line. The move must not have been played yet."""
    move = game.notation(choice.move)
    if choice.score is None:
        return move
    score = game.score_text(choice.score)
    return f"{move} ({score}, depth {choice.depth}, {choice.nodes:,} nodes)"


def move_listing(game: Game) -> str:
    texts = sorted(game.move_text(move) for move in game.legal_moves())
    return textwrap.fill(f"Legal moves ({len(texts)}): {' '.join(texts)}", width=72)
