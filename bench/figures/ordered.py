"""A quicker twin of `alphabeta`. For its matches, this file is copied into engine/players/."""

from engine import catalog
from engine.game import Game
from engine.player import Choice, Player


class OrderedPlayer(Player):
    """Alpha-beta with moves ordered everywhere but at the root, where the order breaks ties."""

    name = "ordered"

    def choose(self, game: Game) -> Choice:
        # Early checkpoints lack these.
        from engine.players.alphabeta import EVALUATIONS
        from engine.players.seeded import shuffled_moves
        from engine.search.clock import Clock
        from engine.search.search import Search

        settings = self.settings
        assert settings.depth
        evaluation = catalog.preferred_evaluation(game.name, settings.evaluation, EVALUATIONS)
        search = Search(evaluation, Clock(settings), {"ordering"})
        return search.best(game, shuffled_moves(game, settings.seed), settings.depth)
