"""A player that looks a fixed number of plies ahead, at every line."""

from engine import catalog
from engine.game import Game
from engine.player import Choice, Player
from engine.players.seeded import shuffled_moves
from engine.search.minimax import Minimax

DEFAULT_DEPTH = 3


class MinimaxPlayer(Player):
    name = "minimax"
    summary = "Tries every line to a fixed depth, and expects the best reply"
    rank = 40
    has_depth = True

    def choose(self, game: Game) -> Choice:
        depth = self.settings.depth or DEFAULT_DEPTH
        search = Minimax(catalog.new_evaluation(game.name, self.settings.evaluation))
        move, score = search.best(game, shuffled_moves(game, self.settings.seed), depth)
        return Choice(move, score, depth, search.nodes, exact=game.is_certain(score))
