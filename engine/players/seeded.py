"""A player for whom every legal move is as good as any other."""

from engine.game import Game
from engine.player import Choice, Player
from engine.rng import Generator


def shuffled_moves(game: Game, seed: int) -> list[int]:
    """Return the legal moves in a random order that depends only on the seed and the ply.

    With a stream for each ply the player has nothing to remember, so a game that is restored,
    or taken back and played again, goes the same way.
    """
    moves = sorted(game.legal_moves(), key=game.move_text)
    return Generator(seed, stream=game.ply).shuffled(moves)


class RandomPlayer(Player):
    name = "random"
    summary = "Plays any legal move, each as likely as the next"
    rank = 10

    def choose(self, game: Game) -> Choice:
        return Choice(shuffled_moves(game, self.settings.seed)[0])
