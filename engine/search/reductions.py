"""When the search looks less deep than it was asked to, or deeper. Each way has its own switch."""

from collections.abc import Collection

from engine.game import Game
from engine.scores import PROVEN
from engine.search import selective
from engine.search.ordering import NO_MOVE, Ordering


class Reductions:
    def __init__(self, techniques: Collection[str], ordering: Ordering) -> None:
        self.ordering = ordering
        self.uses_extensions = "extensions" in techniques
        self.uses_internal_reduction = "internal-reduction" in techniques
        self.uses_late_moves = "late-moves" in techniques
        self.uses_history_penalty = "history-penalty" in techniques

    def extension(self, game: Game) -> int:
        """Return the plies to add. A check has few answers, and is a bad place to stop looking."""
        return 1 if self.uses_extensions and game.in_check() else 0

    def internal(self, game: Game, depth: int, remembered: int) -> int:
        """Return the plies to take off. An important position would have left a move before."""
        is_new = self.uses_internal_reduction and remembered == NO_MOVE
        return 1 if is_new and depth >= 4 and game.is_steady() else 0

    def late_move(
        self, game: Game, move: int, depth: int, plies: int, alpha: int, beta: int, tried: int
    ) -> int:
        """Return the plies to take off a move that is about to be played, unless it gives check."""
        # Nothing is reduced where the size or the distance of an ending is at stake.
        if not self.uses_late_moves or abs(alpha) >= PROVEN:
            return 0
        reduction = selective.late_reduction(depth, tried)
        if reduction == 0 or game.in_check() or game.promise(move) > 0:
            return 0
        if reduction < depth - 1 and self.history_is_against(game, move, plies):
            reduction += 1
        # Along the best line, a missed move costs the most.
        return reduction // 2 if beta - alpha > 1 else reduction

    def note_failure(self, game: Game, move: int, depth: int) -> None:
        """Count it against a move, now undone, that it caused no cut."""
        if self.uses_history_penalty:
            self.ordering.punish(game, move, depth)

    def history_is_against(self, game: Game, move: int, plies: int) -> bool:
        is_heeded = self.uses_history_penalty and game.is_steady()
        return is_heeded and self.ordering.priority(game, move, plies) < 0
