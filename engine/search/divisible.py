"""What a player must offer if several workers are to share one of its searches (lesson 16)."""

from engine.game import Game
from engine.player import Choice, Player
from engine.search.clock import Clock
from engine.search.search import Search


class Divisible(Player):
    """A pool can stand in for `choose`, and run this player's search one depth at a time."""

    has_depth = True
    has_clock = True

    def new_search(self, game: Game, clock: Clock) -> Search:
        """Return a search for this move, ready to run."""
        raise NotImplementedError

    def can_divide(self, game: Game) -> bool:
        """Say whether this move would come from that search. If not, leave it to `choose`."""
        return True

    def finish(self, game: Game, searched: Choice) -> Choice:
        """Return the move to play, given what the search found and what it cost."""
        return searched
