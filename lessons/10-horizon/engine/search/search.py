"""The search that grows from lesson to lesson: alpha-beta, with each technique on a switch."""

from collections.abc import Collection
from dataclasses import replace

from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice
from engine.scores import INFINITY, MAX_PLY
from engine.search.clock import Clock
from engine.search.lines import Lines
from engine.search.ordering import NO_MOVE, Ordering
from engine.search.picker import Picker
from engine.search.quiescence import Quiescence


class Search:
    def __init__(self, evaluation: Evaluation, clock: Clock, techniques: Collection[str]) -> None:
        self.evaluation = evaluation
        self.clock = clock
        self.lines = Lines()
        self.leader: Choice | None = None
        # Whatever goes by an opinion, rather than by a finished game, must add one to this.
        # So a search that leaves it unchanged has found a fact, which holds at any depth.
        self.guesses = 0
        self.ordering = Ordering()
        ordering = self.ordering if "ordering" in techniques else None
        self.pickers = [Picker(ordering, plies) for plies in range(MAX_PLY)]
        self.quiescence = Quiescence(evaluation, clock, self.pickers)
        self.uses_quiescence = "quiescence" in techniques

    def best(self, game: Game, moves: list[int], depth: int) -> Choice:
        """Search `moves` in their order, and return the best. Among equals, the earliest wins."""
        self.leader = None
        self.clock.tick()
        alpha, guesses = -INFINITY, self.guesses
        for move in moves:
            score = self.score_move(game, move, depth, 0, alpha, INFINITY)
            if score > alpha:
                alpha = score
                self.lines.adopt(0, move)
                self.leader = Choice(move, score, pv=self.lines.principal())
        line, exact = self.lines.principal(), self.guesses == guesses or game.is_certain(alpha)
        return Choice(line[0], alpha, depth, self.clock.nodes, self.clock.elapsed_ms(), line, exact)

    def best_so_far(self, game: Game, moves: list[int]) -> Choice:
        """Answer for a `best` that was interrupted, once the game is back as it was.

        That is the best move that it finished, or else the first, with the score of the position
        as it stands. No depth was finished, so the choice has a depth of 0.
        """
        choice = self.leader or Choice(moves[0], self.evaluation.score(game))
        return replace(choice, nodes=self.clock.nodes, time_ms=self.clock.elapsed_ms())

    def score(self, game: Game, depth: int, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's score, or a bound on it, as `AlphaBeta.score` does."""
        self.clock.tick()
        self.lines.clear(plies)

        # Finished.
        if game.is_over():
            return game.final_score(plies)

        # The horizon.
        if depth == 0:
            return self.guess(self.judge(game, plies, alpha, beta))

        # The moves.
        return self.score_moves(game, depth, plies, alpha, beta, NO_MOVE)

    def score_moves(
        self, game: Game, depth: int, plies: int, alpha: int, beta: int, first: int
    ) -> int:
        """Try the moves of an unfinished game in order, until one of them causes a cut."""
        picker = self.pickers[plies]
        best = -INFINITY
        for _ in range(picker.fill(game, False, first)):
            move = picker.pop()
            score = self.score_move(game, move, depth, plies, max(alpha, best), beta)
            if score > max(alpha, best):
                self.lines.adopt(plies, move)
            best = max(best, score)
            if best >= beta:
                self.ordering.reward(game, move, depth, plies)
                break
        return best

    def score_move(
        self, game: Game, move: int, depth: int, plies: int, alpha: int, beta: int
    ) -> int:
        """Play a move, score it for the side that played it, and undo it."""
        game.play(move)
        score = -self.score(game, depth - 1, plies + 1, -beta, -alpha)
        game.undo()
        return score

    def guess(self, score: int) -> int:
        """Count a score as an opinion, and return it."""
        self.guesses += 1
        return score

    def judge(self, game: Game, plies: int, alpha: int, beta: int) -> int:
        """Return an opinion of a position at the horizon."""
        if self.uses_quiescence:
            return self.quiescence.score(game, plies, alpha, beta)
        return self.evaluation.score(game)
