"""Guesses at which moves will cause a cut, so that those can be searched first."""

from engine.game import Game
from engine.scores import MAX_PLY

NO_MOVE = -1
# Bands of priority, so far apart that nothing added within one reaches the next.
CAPTURE = 3_000_000
KILLER = 2_000_000
DOUBTFUL = -2_000_000
MAX_HISTORY = 900_000
# A move's place in the history. In chess its lowest twelve bits are its two squares.
SLOT = 4095


class Ordering:
    def __init__(self) -> None:
        self.killers = [NO_MOVE for _ in range(MAX_PLY)]
        self.history = [0] * 8192

    def slot(self, game: Game, move: int) -> int:
        """Return where in `self.history` the mover's record for a move is kept."""
        return (move & SLOT) * 2 + (game.turn & 1)

    def priority(self, game: Game, move: int, plies: int) -> int:
        """Return a number that is higher the sooner a move should be tried.

        First come the moves whose `game.promise` is above 0, the most promising first. Then
        comes this ply's killer. Then those with a promise of 0, by their history, and last
        those with a promise below 0, also by their history.
        """
        promise = game.promise(move)
        if promise > 0:
            return CAPTURE + promise
        if move == self.killers[plies]:
            return KILLER
        history = self.history[self.slot(game, move)]
        return DOUBTFUL + history if promise < 0 else history

    def reward(self, game: Game, move: int, depth: int, plies: int) -> None:
        """Note that a move, now undone, caused a cut with `depth` plies left to search.

        It becomes this ply's killer, and its history grows by the square of the depth, up to
        MAX_HISTORY. A move whose promise is above 0 comes early anyway, and is not noted.
        """
        if game.promise(move) <= 0:
            self.killers[plies] = move
            slot = self.slot(game, move)
            self.history[slot] = min(self.history[slot] + depth * depth, MAX_HISTORY)

    def punish(self, game: Game, move: int, depth: int) -> None:
        """Note that a move, now undone, caused no cut. Only lesson 12 makes use of this."""
        slot = self.slot(game, move)
        self.history[slot] = max(self.history[slot] - depth, -MAX_HISTORY)
