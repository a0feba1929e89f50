"""The classic Othello opponent: minimax over square weights, with the depth as its level."""

from engine import catalog
from engine.game import Game
from engine.player import Choice, Player
from engine.players.seeded import shuffled_moves
from engine.search.minimax import Minimax

DEFAULT_LEVEL = 4


class ClassicPlayer(Player):
    name = "classic"
    summary = "Minimax that wants corners, and few discs until the board is half full"
    rank = 45
    games = ("othello",)
    has_depth = True

    def choose(self, game: Game) -> Choice:
        """Search `settings.depth` plies, or DEFAULT_LEVEL, and report the score, depth and nodes.

        Judge with the evaluation named by `settings.evaluation`, or else with "classic".
        Hand the search `shuffled_moves`, so that the seed decides between equal moves.
        """
        level = self.settings.depth or DEFAULT_LEVEL
        search = Minimax(catalog.new_evaluation(game.name, self.settings.evaluation or "classic"))
        move, score = search.best(game, shuffled_moves(game, self.settings.seed), level)
        return Choice(move, score, level, search.nodes, exact=game.is_certain(score))
