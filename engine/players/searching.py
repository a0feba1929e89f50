"""The one player that thinks for as long as it is given. Those with names are presets of it."""

from contextlib import suppress
from dataclasses import replace

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice, Settings
from engine.players.seeded import shuffled_moves
from engine.search.clock import Clock, OutOfTimeError
from engine.search.deepening import deepen
from engine.search.divisible import Divisible
from engine.search.limits import is_final, max_depth, with_a_limit
from engine.search.search import Search
from engine.search.table import Table
from engine.search.techniques import GROUPS, ungrouped


def root_moves(game: Game, settings: Settings) -> list[int]:
    """Return the moves that the settings allow, in the order that their seed gives."""
    legal = shuffled_moves(game, settings.seed)
    return [move for move in legal if move in settings.root_moves] or legal


class SearchingPlayer(Divisible):
    """A preset names its `techniques`, and its `evaluations`: it uses the first that a game has."""

    techniques: tuple[str, ...] = ()
    evaluations: tuple[str, ...] = ()
    clock: Clock | None = None
    table: Table | None = None
    # Scores from another game or another evaluation would be worse than none.
    table_is_for: tuple[str, str | None] | None = None

    def switched_on(self) -> set[str]:
        """Return the preset's techniques, less those that the settings go without."""
        own = ungrouped(self.techniques)
        groups = [group for group, members in GROUPS.items() if set(members) & set(own)]
        known = {name: name for name in own + groups}
        unwanted = filter(None, self.settings.without.split("+"))
        return set(own) - set(ungrouped(catalog.pick("technique", it, known) for it in unwanted))

    def prepare(self) -> None:
        megabytes = self.settings.hash_mb
        if "table" in self.switched_on() and not (self.table and self.table.megabytes == megabytes):
            self.table = Table(megabytes)

    def new_evaluation(self, game: Game) -> Evaluation:
        """Return the evaluation for one search. It is asked about that game and no other."""
        return catalog.preferred_evaluation(game.name, self.settings.evaluation, self.evaluations)

    def new_search(self, game: Game, clock: Clock) -> Search:
        search = Search(self.new_evaluation(game), clock, self.switched_on())
        if "table" in self.switched_on():
            search.table = self.table_for(game)
        return search

    def table_for(self, game: Game) -> Table:
        """Return the table of the last move, if that was for the same purpose, or a new one."""
        purpose = game.name, self.settings.evaluation
        if self.table_is_for not in (None, purpose):
            self.table = None
        self.table_is_for = purpose
        self.prepare()
        assert self.table is not None
        self.table.age += 1
        return self.table

    def nodes_so_far(self) -> int:
        return self.clock.nodes if self.clock else 0

    def choose(self, game: Game) -> Choice:
        limits = with_a_limit(self.settings)
        self.clock = Clock(limits)
        search, moves = self.new_search(game, self.clock), root_moves(game, limits)
        if "ordering" in self.switched_on():
            moves.sort(key=game.promise, reverse=True)
        choices: list[Choice] = []
        ply = game.ply
        self.clock.arm_from_the_start()  # Even depth 1 can take too long.
        with suppress(OutOfTimeError):  # `deepen` need not expect that.
            for choice in deepen(search, game, moves, max_depth(game, limits)):
                choices.append(choice)
                if limits.report:
                    limits.report(choice)
                if is_final(game, choices):
                    break
        game.rewind(ply)
        if not choices:
            return search.best_so_far(game, moves)
        return replace(choices[-1], nodes=search.clock.nodes)
