"""A Filler player that looks a long way ahead, at its own moves only."""

from engine.filler.game import Filler
from engine.filler.solo import Solo
from engine.game import Game
from engine.player import Choice, Player
from engine.players.seeded import shuffled_moves

DEFAULT_DEPTH = 8


class PlannerPlayer(Player):
    name = "planner"
    summary = "Plans its next eight colours as if you never moved"
    rank = 35
    games = ("filler",)
    has_depth = True

    def choose(self, game: Game) -> Choice:
        """Start the best plan. The score is that plan's worth, in cells."""
        assert isinstance(game, Filler)
        depth, solo = self.settings.depth or DEFAULT_DEPTH, Solo(game)
        legal = shuffled_moves(game, self.settings.seed)
        legal = [colour for colour in legal if colour in self.settings.root_moves] or legal
        plans = {
            colour: solo.best(game.own | game.gain(colour), depth - 1)
            for colour in legal
            if game.gain(colour)
        }
        if not plans:  # It touches no colour that it may pick, but it still has to move.
            return Choice(legal[0], solo.worth(game.own), depth, nodes=1)
        best = max(plans, key=plans.__getitem__)
        return Choice(best, plans[best], depth, nodes=1 + solo.nodes)
