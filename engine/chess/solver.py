"""Asks the mate search about one ply more each time, so that the first mate is the shortest."""

from collections.abc import Callable, Iterator

from engine.chess.game import Chess
from engine.chess.mate_search import MateSearch
from engine.player import MAX_DEPTH
from engine.search.clock import Clock
from engine.solve.proof import Proof, Prover
from engine.solve.solver import Solver


class ForcedMates(Solver):
    name = "mates"
    has_horizon = True

    def prover(self, game: Chess, clock: Clock, table_bytes: int, guess: int) -> Prover:
        return Mates(game, clock, table_bytes)


class Mates(Prover):
    """Looks as many plies ahead as the `depth` of the clock's settings, if they give one."""

    game: Chess

    def __init__(self, game: Chess, clock: Clock, table_bytes: int) -> None:
        super().__init__(game, clock)
        self.search = MateSearch(clock, table_bytes)

    def ends_in_mate(self, move: int, plies: int) -> bool:
        """Say whether a move wins within an odd number of plies, or loses within an even one."""
        self.game.play(move)
        question = self.search.is_mated if plies % 2 else self.search.mates
        answer = question(self.game, plies - 1)
        self.game.undo()
        return answer

    def proofs(self, moves: list[int]) -> Iterator[Proof]:
        """Yield the result of each move that can be settled, the quickest first."""
        if self.game.is_over():  # Drawn by rule, though there are legal moves.
            yield from (Proof(0, (move,), 0) for move in moves)
            return
        # The margins other than a draw that each move may still have.
        possible = {move: {1, -1} for move in moves}
        for plies in range(1, (self.clock.settings.depth or MAX_DEPTH) + 1):
            margin = 1 if plies % 2 else -1
            for move in [move for move in possible if margin in possible[move]]:
                horizons = self.search.horizons
                if self.ends_in_mate(move, plies):
                    del possible[move]
                    yield Proof(margin, (move,), plies)
                elif self.search.horizons == horizons:
                    possible[move].remove(margin)
                    if not possible[move]:
                        del possible[move]
                        yield Proof(0, (move,), plies)
            if not possible:
                return
            if margin < 0:
                self.tell(f"no forced mate in {plies // 2}")

    def best(self, moves: list[int]) -> Proof | None:
        with self.while_time_lasts():
            settled = []
            for proof in self.proofs(moves):
                settled.append(proof)
                if proof.margin > 0 or len(settled) == len(moves):
                    return self.with_line(max(settled, key=lambda each: each.score))
        return None

    def each(self, moves: list[int], found: Callable[[Proof], None]) -> None:
        with self.while_time_lasts():
            for proof in self.proofs(moves):
                found(proof)

    def with_line(self, proof: Proof) -> Proof:
        """Follow a mate to its end: the quickest attack against the longest defence."""
        line = list(proof.line)
        with self.while_time_lasts():
            for left in range(proof.plies - 1 if proof.margin else 0, 0, -1):
                self.game.play(line[-1])
                moves = self.game.legal_moves()
                line.append(next(move for move in moves if self.keeps_pace(move, left)))
        return proof._replace(line=tuple(line))

    def keeps_pace(self, move: int, plies: int) -> bool:
        """Say whether a move is perfect, in a position that is just `plies` away from mate."""
        if plies % 2:
            return self.ends_in_mate(move, plies)
        return plies == 2 or not self.ends_in_mate(move, plies - 2)
