"""Turns a solver's yes-or-no answers into a best move, its margin and its line."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.game import Game
from engine.scores import INFINITY
from engine.search.clock import Clock
from engine.solve import exact
from engine.solve.proof import Proof, Prover


class Ending(Prover):
    """`bound(game, target)` answers as `exact.pin_down` expects. `guess` is the likely margin."""

    def __init__(
        self, game: Game, clock: Clock, bound: Callable[[Any, int], int], guess: int = 0
    ) -> None:
        super().__init__(game, clock)
        self.bound, self.guess = bound, guess

    def after(self, move: int, target: int) -> int:
        """Ask whether a move reaches `target`, for the side that plays it."""
        self.game.play(move)
        answer = -self.bound(self.game, 1 - target)
        self.game.undo()
        return answer

    def ask(self, moves: list[int], target: int) -> int:
        """Ask whether any of `moves` reaches `target`, and put the one that does first."""
        most = -INFINITY
        for move in moves:
            most = max(most, self.after(move, target))
            if most >= target:
                moves.insert(0, moves.pop(moves.index(move)))
                self.tell(f"at least {most:+}, with {self.game.notation(move)}")
                return most
        self.tell(f"at most {most:+}")
        return most

    def best(self, moves: list[int]) -> Proof | None:
        with self.while_time_lasts():
            margin = exact.pin_down(partial(self.ask, moves), self.guess)
            line = self.line(moves[0], margin)
            if margin <= 0 and (trap := self.trickiest(moves, margin)) != moves[0]:
                line = self.line(trap, margin)
            return Proof(margin, line, len(line))
        return None

    def each(self, moves: list[int], found: Callable[[Proof], None]) -> None:
        with self.while_time_lasts():
            margin = self.guess
            for move in moves:
                margin = exact.pin_down(partial(self.after, move), margin)
                found(Proof(margin, (move,), 1))

    def line(self, move: int, margin: int) -> tuple[int, ...]:
        """Play on from a move that is worth `margin`, with moves that keep to that result."""
        line = [move]
        with self.while_time_lasts():
            self.game.play(move)
            while not self.game.is_over():
                margin = -margin
                moves = self.game.legal_moves()
                line.append(next(move for move in moves if self.after(move, margin) >= margin))
                self.game.play(line[-1])
        return tuple(line)

    def trickiest(self, moves: list[int], margin: int) -> int:
        """Of the moves worth `margin`, return the one that is easiest to answer wrongly.

        Mistakes that change who wins count first, and then those that change only by how much.
        """
        chances = {moves[0]: [0.0, 0.0]}
        targets = (max(0, margin + 1), margin + 1)
        with self.while_time_lasts():
            for move in moves:
                if self.after(move, margin) >= margin:
                    self.game.play(move)
                    chances[move] = [
                        exact.share_of_mistakes(self.game, target, self.bound) for target in targets
                    ]
                    self.game.undo()
        return max(chances, key=chances.__getitem__)
