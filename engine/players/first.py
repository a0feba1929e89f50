"""The simplest player there is."""

from engine.game import Game
from engine.player import Choice, Player


def first_move(game: Game) -> int:
    """Return the legal move whose text comes first in the alphabet."""
    return min(game.legal_moves(), key=game.move_text)


class FirstPlayer(Player):
    name = "first"
    summary = "Plays the move that comes first in the alphabet"
    rank = 0

    def choose(self, game: Game) -> Choice:
        return Choice(first_move(game))
