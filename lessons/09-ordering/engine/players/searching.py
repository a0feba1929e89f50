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

    def switched_on(self) -> set[str]:
        """Return the preset's techniques, less those that the settings go without."""
        own = ungrouped(self.techniques)
        groups = [group for group, members in GROUPS.items() if set(members) & set(own)]
        known = {name: name for name in own + groups}
        unwanted = filter(None, self.settings.without.split("+"))
        return set(own) - set(ungrouped(catalog.pick("technique", it, known) for it in unwanted))

    def new_evaluation(self, game: Game) -> Evaluation:
        """Return the evaluation for one search. It is asked about that game and no other."""
        return catalog.preferred_evaluation(game.name, self.settings.evaluation, self.evaluations)

    def new_search(self, game: Game, clock: Clock) -> Search:
        return Search(self.new_evaluation(game), clock, self.switched_on())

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
