"""The minimax player's moves, for a fraction of the work."""

from engine import catalog
from engine.game import Game
from engine.player import Choice, Player
from engine.players.seeded import shuffled_moves
from engine.search.alphabeta import AlphaBeta

DEFAULT_DEPTH = 4
EVALUATIONS = ("material", "strong")


class AlphaBetaPlayer(Player):
    name = "alphabeta"
    summary = "Minimax that skips the moves which cannot matter"
    rank = 50
    has_depth = True
    evaluations = EVALUATIONS

    def choose(self, game: Game) -> Choice:
        depth = self.settings.depth or DEFAULT_DEPTH
        evaluation = catalog.preferred_evaluation(game.name, self.settings.evaluation, EVALUATIONS)
        search = AlphaBeta(evaluation)
        move, score = search.best(game, shuffled_moves(game, self.settings.seed), depth)
        return Choice(move, score, depth, search.nodes, exact=game.is_certain(score))
