"""Your own player. Add whatever functions, classes and state you want: the tests only play it."""

from contextlib import suppress

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice, Player
from engine.players.searching import root_moves
from engine.scores import INFINITY, MAX_PLY
from engine.search import selective, table
from engine.search.clock import Clock, OutOfTimeError
from engine.search.limits import is_final, max_depth, with_a_limit
from engine.search.ordering import NO_MOVE, Ordering
from engine.search.picker import Picker
from engine.search.quiescence import Quiescence


class Mine(Player):
    name = "mine"
    spare_name = "mine2"  # In case you have a player called mine already.
    summary = "The engine of lesson 18, with its own main loop and evaluation"
    rank = 85
    games = ("chess",)
    has_depth = True
    has_clock = True

    def new_evaluation(self) -> Evaluation:
        """Return your evaluation, unless the settings name another."""
        return catalog.new_evaluation("chess", self.settings.evaluation or "homemade")

    def choose(self, game: Game) -> Choice:
        """Return the best move that you can find within the limits of `self.settings`.

        Search by playing moves on `game` itself, and leave it as it was.
        """
        limits, start = with_a_limit(self.settings), game.ply
        clock, ordering, known = Clock(limits), Ordering(), table.Table(limits.hash_mb)
        pickers = [Picker(ordering, plies) for plies in range(MAX_PLY)]
        evaluation = self.new_evaluation()
        horizon = Quiescence(evaluation, clock, pickers)

        def search(depth: int, plies: int, alpha: int, beta: int) -> int:
            """Return the mover's score, or a bound on it, as `AlphaBeta.score` does."""
            clock.tick()
            if game.is_over():
                return game.final_score(plies)
            if game.repeats_since(start):
                return 0
            if depth == 0:
                return horizon.score(game, plies, alpha, beta)
            entry = known.find(game.key())
            if entry and entry.depth >= depth:
                score = table.recount(entry.score, plies)
                if table.settles(entry.bound, score, alpha, beta):
                    return score
            best, best_move = -INFINITY, entry.move if entry else NO_MOVE
            for tried in range(pickers[plies].fill(game, False, best_move)):
                move, floor = pickers[plies].pop(), max(alpha, best)
                score = try_move(move, depth, plies, floor, beta, tried)
                best, best_move = max(best, score), move if score > floor else best_move
                if best >= beta:
                    ordering.reward(game, move, depth, plies)
                    break
            bound = table.bound_of(best, alpha, beta)
            known.store(game.key(), depth, table.recount(best, -plies), bound, best_move, False)
            return best

        def try_move(move: int, depth: int, plies: int, alpha: int, beta: int, tried: int) -> int:
            """Score a move for its player. A late, dull one must first pass a shallower search."""
            less = 0 if game.in_check() else selective.late_reduction(depth, tried)
            is_doubted = less > 0 and selective.is_dull(game, move)
            game.play(move)
            score = -search(depth - 1 - less, plies + 1, -alpha - 1, -alpha) if is_doubted else beta
            if score > alpha:
                score = -search(depth - 1, plies + 1, -beta, -alpha)
            game.undo()
            return score

        moves = sorted(root_moves(game, limits), key=game.promise, reverse=True)
        choice, finished = Choice(moves[0], evaluation.score(game)), []
        clock.arm_from_the_start()
        with suppress(OutOfTimeError):
            for depth in range(1, max_depth(game, limits) + 1):
                alpha = -INFINITY
                for move in moves.copy():
                    score = try_move(move, depth, 0, alpha, INFINITY, 0)
                    if score > alpha:  # The best so far goes first, ready for any interruption.
                        alpha = score
                        moves.insert(0, moves.pop(moves.index(move)))
                choice = Choice(moves[0], alpha, depth, clock.nodes, clock.elapsed_ms())
                finished.append(choice)
                if limits.report:
                    limits.report(choice)
                if is_final(game, finished):
                    break
        game.rewind(start)
        return Choice(moves[0], choice.score, choice.depth, clock.nodes)
