"""A player that remembers what it has searched, within a move and from one move to the next."""

from engine.game import Game
from engine.players.quiescent import QuiescentPlayer
from engine.search.clock import Clock
from engine.search.search import Search
from engine.search.table import Table


class RememberingPlayer(QuiescentPlayer):
    name = "remembering"
    summary = "Keeps a table of the positions that it has searched"
    rank = 80
    techniques: tuple[str, ...] = (
        *QuiescentPlayer.techniques,
        "table",
        "deeper-hits",
        "repetition",
    )
    table: Table | None = None
    # Scores from another game or another evaluation would be worse than none.
    table_is_for: tuple[str, str | None] | None = None

    def prepare(self) -> None:
        if self.table is None or self.table.megabytes != self.settings.hash_mb:
            self.table = Table(self.settings.hash_mb)

    def new_search(self, game: Game, clock: Clock) -> Search:
        search = super().new_search(game, clock)
        if "table" in self.switched_on():
            purpose = game.name, self.settings.evaluation
            if self.table_is_for not in (None, purpose):
                self.table = None
            self.table_is_for = purpose
            self.prepare()
            assert self.table is not None
            self.table.age += 1
            search.table = self.table
        return search
