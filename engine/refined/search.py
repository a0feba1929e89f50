"""The selective search with a new loop over the moves. With no idea switched on, it is the same."""

import math
from collections.abc import Collection

from engine.chess.game import Chess
from engine.evaluation import Evaluation
from engine.game import Game
from engine.move_list import MoveList
from engine.refined import exchange
from engine.refined.continuation import Continuations
from engine.refined.corrections import Corrected
from engine.scores import INFINITY, MAX_PLY, PROVEN
from engine.search import selective, table
from engine.search.clock import Clock
from engine.search.ordering import CAPTURE, DOUBTFUL, KILLER
from engine.search.search import Search

FIRST_WINDOW = 25


def logarithms() -> list[int]:
    """Return the logarithm of each number up to 256, in thirty-seconds."""
    return [round(32 * math.log(max(number, 1))) for number in range(257)]


LOGARITHMS = logarithms()


class RefinedSearch(Search):
    def __init__(self, evaluation: Evaluation, clock: Clock, techniques: Collection[str]) -> None:
        super().__init__(evaluation, clock, techniques)
        # These outlive the search, so the player supplies them.
        self.continuations: Continuations | None = None
        self.corrected = evaluation if isinstance(evaluation, Corrected) else None
        self.failed = [MoveList() for _ in range(MAX_PLY)]  # The quiet moves that caused no cut.
        self.expected = INFINITY  # The best score at the root so far.
        self.uses_exchanges = "exchanges" in techniques
        self.uses_smooth_reductions = "smooth-reductions" in techniques
        self.uses_aspiration = "aspiration" in techniques

    def score_root_move(self, game: Game, move: int, depth: int, alpha: int, tried: int) -> int:
        if (
            self.uses_aspiration
            and alpha == -INFINITY
            and depth > 3
            and abs(self.expected) < PROVEN
        ):
            score = self.aspire(game, move, depth)
        else:
            score = super().score_root_move(game, move, depth, alpha, tried)
        if score > alpha:
            self.expected = score
        return score

    def aspire(self, game: Game, move: int, depth: int) -> int:
        """Score the first move in a narrow window round the last score, widened until it fits."""
        width = FIRST_WINDOW
        alpha, beta = self.expected - width, self.expected + width
        while not alpha < (score := self.score_move(game, move, depth, 0, alpha, beta, 0)) < beta:
            width *= 3
            alpha, beta = (score - width, beta) if score <= alpha else (alpha, score + width)
        self.lines.adopt(0, move)
        return score

    def score_moves(
        self, game: Game, depth: int, plies: int, alpha: int, beta: int, first: int, patience: int
    ) -> int:
        assert isinstance(game, Chess)
        may_bet = self.pruning.may_bet(game, alpha, beta)
        picker, failed = self.pickers[plies], self.failed[plies]
        failed.clear()
        best, best_move, guesses = -INFINITY, first, self.guesses
        for tried in range(self.deal(game, plies, first)):
            move = picker.pop()
            if (tried >= patience and self.pruning.passes_over(game, move, best)) or (
                may_bet and best > -PROVEN and self.gives_away_too_much(game, move, depth)
            ):
                self.guesses += 1
                continue
            score = self.try_move(game, move, depth, plies, max(alpha, best), beta, tried)
            if score > max(alpha, best):
                self.lines.adopt(plies, move)
                best_move = move
            best = max(best, score)
            if best >= beta:
                self.note_cut(game, move, depth, plies)
                break
            self.reductions.note_failure(game, move, depth)
            failed.add(move)
        is_quiet = best <= alpha or not game.is_capture(best_move)
        if self.corrected is not None and is_quiet and not game.in_check():
            self.corrected.learn(game, depth, alpha, beta, best)
        if self.table is not None:
            bound, solved = table.bound_of(best, alpha, beta), self.guesses == guesses
            score = table.recount(best, -plies)
            self.table.store(game.key(), depth, score, bound, best_move, solved)
        return best

    def deal(self, game: Chess, plies: int, first: int) -> int:
        """Fill this ply's picker, and put right the order of its moves. Return how many it has."""
        picker = self.pickers[plies]
        for index in range(picker.fill(game, False, first)):
            move, priority = picker.found.moves[index], picker.priorities[index]
            if priority < DOUBTFUL // 2:
                if self.uses_exchanges and exchange.gain(game.board, move) > 0:
                    picker.priorities[index] = CAPTURE
            elif priority < KILLER and self.continuations is not None:
                picker.priorities[index] = self.continuations.look_up(game, move)
        return picker.left

    def note_cut(self, game: Chess, move: int, depth: int, plies: int) -> None:
        self.ordering.reward(game, move, depth, plies)
        if self.continuations is not None and game.promise(move) == 0:
            self.continuations.note(game, move, depth, True)
            failed = self.failed[plies]
            for index in range(failed.count):
                if not game.is_capture(failed.moves[index]):
                    self.continuations.note(game, failed.moves[index], depth, False)

    def gives_away_too_much(self, game: Chess, move: int, depth: int) -> bool:
        """Say whether a move loses more in an exchange than the plies left could win back."""
        if not self.uses_exchanges or depth > 6 or game.promise(move) > 0:
            return False
        return exchange.gain(game.board, move) < -70 * depth and not game.gives_check(move)

    def try_move(
        self, game: Chess, move: int, depth: int, plies: int, alpha: int, beta: int, tried: int
    ) -> int:
        """Do as `score_move`, but reduce by degrees, and by the move's record."""
        is_late = tried >= 2 and depth >= 3 and abs(alpha) < PROVEN and not game.in_check()
        if not (self.uses_smooth_reductions and is_late) or game.promise(move) > 0:
            return self.score_move(game, move, depth, plies, alpha, beta, tried)
        parts = 1024 + LOGARITHMS[depth] * LOGARITHMS[tried + 1] // 2  # Of 1,024 to a ply.
        if self.continuations is not None and not game.is_capture(move):
            parts -= self.continuations.look_up(game, move) // 4
        game.play(move)
        reduction = max(0, min(parts // 1024 - (beta - alpha > 1) - game.in_check(), depth - 2))
        score = selective.scout(self, game, depth - 1, plies + 1, alpha, beta, reduction)
        game.undo()
        return score
