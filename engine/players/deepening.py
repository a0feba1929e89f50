"""A player that thinks for as long as it is given. The players after it only add techniques."""

from dataclasses import replace

from engine import catalog
from engine.game import Game
from engine.player import MAX_DEPTH, Choice, Player, Settings
from engine.players.seeded import shuffled_moves
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.deepening import deepen
from engine.search.search import Search

DEFAULT_TIME_MS = 1000
# With only one legal move, this is deep enough to give it a score.
FORCED_MOVE_DEPTH = 4


class DeepeningPlayer(Player):
    name = "deepening"
    summary = "Alpha-beta with likely moves first, going deeper until its time is up"
    rank = 60
    has_depth = True
    has_clock = True
    techniques: tuple[str, ...] = ("ordering",)
    evaluations: tuple[str, ...] = ("material", "strong")

    def switched_on(self) -> set[str]:
        known = {name: name for name in self.techniques}
        unwanted = filter(None, self.settings.without.split("+"))
        return set(known) - {catalog.pick("technique", name, known) for name in unwanted}

    def new_search(self, game: Game, clock: Clock) -> Search:
        name = self.settings.evaluation
        evaluation = catalog.preferred_evaluation(game.name, name, self.evaluations)
        return Search(evaluation, clock, self.switched_on())

    def choose(self, game: Game) -> Choice:
        limits = with_a_limit(self.settings)
        search = self.new_search(game, Clock(limits))
        legal = shuffled_moves(game, limits.seed)
        moves = [move for move in legal if move in limits.root_moves] or legal
        if "ordering" in self.switched_on():
            moves.sort(key=game.promise, reverse=True)
        forced = len(legal) == 1 and limits.time_ms and not limits.depth

        choices: list[Choice] = []
        max_depth = FORCED_MOVE_DEPTH if forced else limits.depth or MAX_DEPTH
        for choice in deepen(search, game, moves, max_depth):
            choices.append(choice)
            if limits.report:
                limits.report(choice)
            if is_final(game, choices):
                break
        return replace(choices[-1], nodes=search.clock.nodes)


def with_a_limit(settings: Settings) -> Settings:
    if settings.depth or settings.time_ms or settings.nodes:
        return settings
    return replace(settings, time_ms=DEFAULT_TIME_MS)


def is_final(game: Game, choices: list[Choice]) -> bool:
    """Say whether a deeper search has nothing to add to these, one from each depth so far."""
    last = choices[-1]
    result = proven_result(last.score or 0)
    if result is None or not game.is_certain(last.score or 0):
        return last.exact
    # A mate is certain as soon as it is found, but a quicker one may not have been seen yet.
    return last.depth > result[1] and choices[-2].score == last.score
