"""The search that grows from lesson to lesson: alpha-beta, with each technique on a switch."""

from collections.abc import Collection
from dataclasses import replace

from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice
from engine.scores import INFINITY, MAX_PLY, PROVEN, WIN
from engine.search import selective, table
from engine.search.clock import Clock
from engine.search.lines import Lines
from engine.search.ordering import NO_MOVE, Ordering
from engine.search.picker import Picker
from engine.search.pruning import Pruning
from engine.search.quiescence import Quiescence
from engine.search.reductions import Reductions
from engine.search.searcher import Searcher
from engine.search.table import Entry, Table
from engine.search.techniques import ungrouped


class Search(Searcher):
    def __init__(self, evaluation: Evaluation, clock: Clock, techniques: Collection[str]) -> None:
        techniques = ungrouped(techniques)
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
        self.table: Table | None = None  # It outlives the search, so the player supplies it.
        self.uses_deeper_hits = "deeper-hits" in techniques
        self.uses_repetition = "repetition" in techniques
        self.uses_null_window = "null-window" in techniques
        self.pruning = Pruning(techniques)
        self.reductions = Reductions(techniques, self.ordering)
        self.biggest_win = INFINITY

    def best(self, game: Game, moves: list[int], depth: int) -> Choice:
        """Search `moves` in their order, and return the best. Among equals, the earliest wins."""
        self.leader = None
        self.clock.tick()
        alpha, guesses = -INFINITY, self.guesses
        for tried, move in enumerate(moves):
            score = self.score_root_move(game, move, depth, alpha, tried)
            if score > alpha:
                alpha = score
                self.leader = Choice(move, score, pv=self.lines.principal())
                if self.pruning.early_exit(game, depth, tried, score):
                    break
        line, exact = self.lines.principal(), self.guesses == guesses or game.is_certain(alpha)
        return Choice(line[0], alpha, depth, self.clock.nodes, self.clock.elapsed_ms(), line, exact)

    def best_so_far(self, game: Game, moves: list[int]) -> Choice:
        """Answer for a `best` that was interrupted, once the game is back as it was.

        That is the best move that it finished, or else the first, with the score of the position
        as it stands. No depth was finished, so the choice has a depth of 0.
        """
        choice = self.leader or Choice(moves[0], self.evaluation.score(game))
        return replace(choice, nodes=self.clock.nodes, time_ms=self.clock.elapsed_ms())

    def score_root_move(self, game: Game, move: int, depth: int, alpha: int, tried: int) -> int:
        """Score one of the root's moves. If it beats `alpha`, its line becomes the best line."""
        self.biggest_win = game.best_margin * WIN if game.best_margin else INFINITY
        score = self.score_move(game, move, depth, 0, alpha, INFINITY, tried)
        if score > alpha:
            self.lines.adopt(0, move)
        return score

    def score(self, game: Game, depth: int, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's score, or a bound on it, as `AlphaBeta.score` does."""
        self.clock.tick()
        self.lines.clear(plies)

        # Finished, or as good as finished.
        if game.is_over():
            return game.final_score(plies)
        if self.uses_repetition and game.repeats_since(game.ply - plies):
            return self.guess(0)  # What was worth repeating once will be worth repeating again.
        if alpha >= self.biggest_win - plies - 1:
            return alpha  # Not even winning with the next move would be quick enough.

        # The horizon.
        depth += self.reductions.extension(game)
        if depth == 0 or plies == MAX_PLY - 1:
            return self.guess(self.judge(game, plies, alpha, beta))

        # The table.
        entry = None if self.table is None else self.table.find(game.key())
        if entry is not None and self.can_trust(entry, depth, plies, alpha, beta):
            score = table.recount(entry.score, plies)
            return score if entry.solved else self.guess(score)
        first = NO_MOVE if entry is None else entry.move

        # Pruning.
        depth -= self.reductions.internal(game, depth, first)
        patience = INFINITY
        if self.pruning.may_bet(game, alpha, beta):
            lead = self.estimate(game, entry) - beta
            if self.pruning.reverse_futility(game, depth, lead):
                return self.guess(beta)
            if self.pruning.null_move(self, game, depth, plies, beta, lead):
                return self.guess(beta)
            patience = self.pruning.patience(game, depth, lead)

        # The moves.
        return self.score_moves(game, depth, plies, alpha, beta, first, patience)

    def score_moves(
        self, game: Game, depth: int, plies: int, alpha: int, beta: int, first: int, patience: int
    ) -> int:
        """Try the moves of an unfinished game in order, until one of them causes a cut.

        Once `patience` moves have been tried, the dull ones are passed over.
        """
        picker = self.pickers[plies]
        best, best_move, guesses = -INFINITY, first, self.guesses
        for tried in range(picker.fill(game, False, first)):
            move = picker.pop()
            if tried >= patience and self.pruning.passes_over(game, move, best):
                self.guesses += 1
                continue
            score = self.score_move(game, move, depth, plies, max(alpha, best), beta, tried)
            if score > max(alpha, best):
                self.lines.adopt(plies, move)
                best_move = move
            best = max(best, score)
            if best >= beta:
                self.ordering.reward(game, move, depth, plies)
                break
            self.reductions.note_failure(game, move, depth)
        if self.table is not None:
            bound, solved = table.bound_of(best, alpha, beta), self.guesses == guesses
            score = table.recount(best, -plies)
            self.table.store(game.key(), depth, score, bound, best_move, solved)
        return best

    def score_move(
        self, game: Game, move: int, depth: int, plies: int, alpha: int, beta: int, tried: int
    ) -> int:
        """Play a move, score it for the side that played it, and undo it."""
        reduction = self.reductions.late_move(game, move, depth, plies, alpha, beta, tried)
        game.play(move)
        if reduction and not game.in_check():
            score = selective.scout(self, game, depth - 1, plies + 1, alpha, beta, reduction)
        elif tried and self.uses_null_window:
            score = selective.scout(self, game, depth - 1, plies + 1, alpha, beta, 0)
        else:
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

    def can_trust(self, entry: Entry, depth: int, plies: int, alpha: int, beta: int) -> bool:
        """Say whether an entry makes it needless to search its position again."""
        if self.uses_null_window and beta - alpha > 1:
            return False  # Only the best line has a wide window, and it is worth seeing whole.
        deeper = self.uses_deeper_hits and (entry.depth > depth or entry.solved)
        score = table.recount(entry.score, plies)
        return (entry.depth == depth or deeper) and table.settles(entry.bound, score, alpha, beta)

    def estimate(self, game: Game, entry: Entry | None) -> int:
        """Return the evaluation, unless an earlier search has shown it to be too high or low."""
        score = self.evaluation.score(game)
        if entry is None or abs(entry.score) >= PROVEN:
            return score
        return entry.score if table.settles(entry.bound, entry.score, score, score) else score
