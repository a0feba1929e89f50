"""When the search may leave moves untried. Each way is a bet, with a switch of its own."""

from collections.abc import Collection

from engine.game import Game
from engine.scores import INFINITY, PROVEN
from engine.search import selective
from engine.search.ordering import NO_MOVE
from engine.search.searcher import Searcher

# From this depth on, a search takes so long that a mistake in it is worth a precaution.
COSTLY_DEPTH = 8


class Pruning:
    def __init__(self, techniques: Collection[str]) -> None:
        self.uses_reverse_futility = "reverse-futility" in techniques
        self.uses_null_move = "null-move" in techniques
        self.uses_dull_moves = "dull-moves" in techniques
        self.uses_early_exit = "early-exit" in techniques

    def may_bet(self, game: Game, alpha: int, beta: int) -> bool:
        """Bets are for yes-or-no questions, and never for the size or distance of an ending."""
        if beta - alpha > 1 or abs(beta) >= PROVEN:
            return False
        return game.is_steady() or game.can_skip_turn()

    def reverse_futility(self, game: Game, depth: int, lead: int) -> bool:
        """Say whether a mover who seems `lead` above beta is out of the opponent's reach."""
        return self.uses_reverse_futility and selective.is_futile(depth, lead) and game.is_steady()

    def null_move(
        self, search: Searcher, game: Game, depth: int, plies: int, beta: int, lead: int
    ) -> bool:
        """Say whether a mover who seems `lead` above `beta` would reach it without moving."""
        if not self.uses_null_move or lead < 0 or depth < 2:
            return False
        if not selective.survives_a_skip(search, game, depth, plies, beta):
            return False
        if depth < COSTLY_DEPTH:
            return True
        # With much at stake, make sure that a real move does as well: this may be a zugzwang.
        shallow = selective.skip_depth(depth)
        return search.score_moves(game, shallow, plies, beta - 1, beta, NO_MOVE, INFINITY) >= beta

    def patience(self, game: Game, depth: int, lead: int) -> int:
        """Return how many moves to try before the dull ones are passed over."""
        if self.uses_dull_moves and game.is_steady():
            return selective.patience(depth, lead)
        return INFINITY

    def passes_over(self, game: Game, move: int, best: int) -> bool:
        """Say whether a move may go untried once patience is spent. A lost mover tries them all."""
        return best > -PROVEN and selective.is_dull(game, move)

    def early_exit(self, game: Game, depth: int, tried: int, score: int) -> bool:
        """Say whether to bank a new win at the root before time runs out, and try no more moves."""
        is_new = self.uses_early_exit and tried > 0 and depth >= COSTLY_DEPTH
        return is_new and score > 0 and game.is_certain(score)
