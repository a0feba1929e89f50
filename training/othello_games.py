"""Plays Othello against itself, and labels each position with what it turned out to be worth."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.othello.game import Othello
from engine.othello.learned import Learned
from engine.othello.strong import Strong
from engine.player import Settings
from engine.rng import Generator
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.search import Search

RANDOM_OPENING = 8  # Plies.
SOLVED_FROM = 10  # Empty squares.
LAST_KEPT = 3  # With fewer squares empty, any search sees the end.
# How much of a position's label comes from the play after it, and not from its own search.
HINDSIGHT = 0.8


@dataclass(frozen=True)
class SelfPlay:
    """How a batch of games is played: with these weights, or else with the written evaluation."""

    seed: int
    depth: int
    weights: bytes | None = None
    # A search meets far worse positions than a good game does, so some moves are random.
    random_percent: int = 8

    def games(self, numbers: range) -> Iterator[tuple[Othello, list[float]]]:
        """Yield each game, finished, with a label in discs for the position before each move."""
        evaluation = Strong() if self.weights is None else Learned(self.weights)
        search = Search(evaluation, Clock(Settings()), ("ordering", "null-window"))
        for number in numbers:
            yield self.play(search, Generator(self.seed, stream=number))

    def play(self, search: Search, generator: Generator) -> tuple[Othello, list[float]]:
        game, seen = Othello(), []
        while moves := game.legal_moves():
            empty = empty_squares(game)
            moves.sort(key=game.promise, reverse=True)
            choice = search.best(game, moves, 2 * empty if empty <= SOLVED_FROM else self.depth)
            wander = game.ply < RANDOM_OPENING or generator.next() % 100 < self.random_percent
            move = generator.choice(moves) if wander else choice.move
            seen.append((in_discs(choice.score or 0), move == choice.move and not choice.exact))
            game.play(move)
        label, labels = float(game.margin()), []
        for score, sequel_counts in reversed(seen):
            # What followed a random move says nothing of the position before it.
            label = (1 - HINDSIGHT) * score - HINDSIGHT * label if sequel_counts else score
            labels.append(label)
        return game, labels[::-1]


def empty_squares(game: Othello) -> int:
    return 64 - (game.own | game.theirs).bit_count()


def in_discs(score: int) -> float:
    result = proven_result(score)
    return result[0] if result else max(-64, min(score / 100, 64))


def rewind(game: Othello) -> Iterator[int]:
    """Take a game back move by move, and yield the ply at each position worth learning from."""
    while game.ply:
        game.undo()
        if empty_squares(game) >= LAST_KEPT:
            yield game.ply
