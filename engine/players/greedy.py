"""A player that tries each move, and keeps the one that looks best straight away."""

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice, Player
from engine.players.seeded import shuffled_moves


def move_scores(game: Game, evaluation: Evaluation) -> dict[int, int]:
    """Return each legal move with the score, for the side that plays it, of where it leads.

    A game that a move ends is scored by `game.final_score(1)`, and any other by the evaluation.
    """
    scores = {}
    for move in game.legal_moves():
        game.play(move)
        # It is now the opponent's turn, so this is the opponent's score.
        theirs = game.final_score(1) if game.is_over() else evaluation.score(game)
        game.undo()
        scores[move] = -theirs
    return scores


class GreedyPlayer(Player):
    name = "greedy"
    summary = "Looks one move ahead and takes the most it can"
    rank = 30

    def choose(self, game: Game) -> Choice:
        scores = move_scores(game, catalog.new_evaluation(game.name, self.settings.evaluation))
        # `max` keeps the first of equals, so the shuffle is what breaks ties.
        best = max(shuffled_moves(game, self.settings.seed), key=scores.__getitem__)
        score = scores[best]
        return Choice(best, score, depth=1, nodes=1 + len(scores), exact=game.is_certain(score))
