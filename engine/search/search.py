"""The search that grows from lesson to lesson: alpha-beta, with each technique on a switch."""

from collections.abc import Collection

from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice
from engine.scores import INFINITY, MAX_PLY, PROVEN, WIN
from engine.search import selective, table
from engine.search.clock import Clock
from engine.search.lines import Lines
from engine.search.ordering import NO_MOVE, Ordering
from engine.search.picker import Picker
from engine.search.quiescence import Quiescence
from engine.search.searcher import Searcher
from engine.search.table import Entry, Table

# From this depth on, a mistake is costly enough to take precautions against.
CHECKED_DEPTH = 8


class Search(Searcher):
    def __init__(self, evaluation: Evaluation, clock: Clock, techniques: Collection[str]) -> None:
        self.evaluation = evaluation
        self.clock = clock
        self.lines = Lines()
        # How often the search has had to go by an opinion rather than by a finished game.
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
        self.uses_null_move = "null-move" in techniques
        self.uses_reductions = "reductions" in techniques
        self.uses_futility = "futility" in techniques
        self.uses_extensions = "extensions" in techniques
        self.biggest_win = INFINITY

    def best(self, game: Game, moves: list[int], depth: int) -> Choice:
        """Search `moves` in their order, and return the best. Among equals, the earliest wins."""
        self.clock.tick()
        self.biggest_win = game.best_margin * WIN if game.best_margin else INFINITY
        alpha, guesses = -INFINITY, self.guesses
        for tried, move in enumerate(moves):
            score = self.score_move(game, move, depth, 0, alpha, INFINITY, tried)
            if score > alpha:
                alpha = score
                self.lines.adopt(0, move)
                deep = self.uses_reductions and depth >= CHECKED_DEPTH
                if tried and deep and score > 0 and game.is_certain(score):
                    break  # Bank a new win before time runs out. The next depth may better it.
        line, exact = self.lines.principal(), self.guesses == guesses or game.is_certain(alpha)
        return Choice(line[0], alpha, depth, self.clock.nodes, self.clock.elapsed_ms(), line, exact)

    def score(self, game: Game, depth: int, plies: int, alpha: int, beta: int) -> int:
        """Return the mover's score, or a bound on it, as `AlphaBeta.score` does."""
        self.clock.tick()
        self.lines.clear(plies)
        if game.is_over():
            return game.final_score(plies)
        if self.uses_repetition and game.repeats_since(game.ply - plies):
            self.guesses += 1
            return 0  # What was worth repeating once will be worth repeating again.
        if alpha >= self.biggest_win - plies - 1:
            return alpha  # Not even winning with the next move would be quick enough.
        if self.uses_extensions and game.in_check():
            depth += 1  # A check has few answers, and is a bad place to stop looking.
        if depth == 0 or plies == MAX_PLY - 1:
            self.guesses += 1
            if self.uses_quiescence:
                return self.quiescence.score(game, plies, alpha, beta)
            return self.evaluation.score(game)

        entry = None if self.table is None else self.table.find(game.key())
        if entry is not None and self.can_trust(entry, depth, plies, alpha, beta):
            self.guesses += not entry.solved
            return table.recount(entry.score, plies)
        first = NO_MOVE if entry is None else entry.move
        patience = INFINITY
        if self.uses_reductions and first == NO_MOVE and depth >= 4 and game.can_skip_turn():
            depth -= 1  # An important position would have been here before, and left a move.
        if beta - alpha == 1 and abs(beta) < PROVEN and game.can_skip_turn():
            lead = self.estimate(game, entry) - beta
            if self.can_prune(game, depth, plies, beta, lead):
                self.guesses += 1
                return beta
            if self.uses_futility:
                patience = selective.patience(depth, lead)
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
            if tried >= patience and best > -PROVEN and selective.is_dull(game, move):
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
            if self.uses_reductions:
                self.ordering.punish(game, move, depth)
        if self.table is not None:
            bound, solved = table.bound_of(best, alpha, beta), self.guesses == guesses
            score = table.recount(best, -plies)
            self.table.store(game.key(), depth, score, bound, best_move, solved)
        return best

    def score_move(
        self, game: Game, move: int, depth: int, plies: int, alpha: int, beta: int, tried: int
    ) -> int:
        """Play a move, score it for the side that played it, and undo it."""
        # Nothing is reduced where the size or the distance of an ending is at stake.
        reducible = self.uses_reductions and abs(alpha) < PROVEN
        quiet = reducible and not game.in_check() and game.promise(move) <= 0
        failing = quiet and game.can_skip_turn() and self.ordering.priority(game, move, plies) < 0
        game.play(move)
        reduction = selective.late_reduction(depth, tried) if quiet and not game.in_check() else 0
        if failing and 0 < reduction < depth - 1:
            reduction += 1  # Its history is against it.
        if beta - alpha > 1:
            reduction //= 2  # Along the best line, a missed move costs the most.
        if reduction or (tried and self.uses_null_window):
            score = selective.scout(self, game, depth - 1, plies + 1, alpha, beta, reduction)
        else:
            score = -self.score(game, depth - 1, plies + 1, -beta, -alpha)
        game.undo()
        return score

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

    def can_prune(self, game: Game, depth: int, plies: int, beta: int, lead: int) -> bool:
        """Say whether a mover who seems `lead` above `beta` need not try any move."""
        if self.uses_futility and selective.is_futile(depth, lead):
            return True
        if not self.uses_null_move or lead < 0 or depth < 2:
            return False
        if not selective.survives_a_skip(self, game, depth, plies, beta):
            return False
        if depth < CHECKED_DEPTH:
            return True
        # With much at stake, make sure that a real move does as well: this may be a zugzwang.
        shallow = selective.skip_depth(depth)
        return self.score_moves(game, shallow, plies, beta - 1, beta, NO_MOVE, INFINITY) >= beta
