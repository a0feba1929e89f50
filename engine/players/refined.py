"""The solver, with those ideas from strong chess engines that passed a sequential test."""

from dataclasses import replace

from engine.game import Game
from engine.player import Choice, Settings
from engine.players.searching import SearchingPlayer
from engine.players.selective import SelectivePlayer
from engine.players.solving import Solving
from engine.refined.continuation import Continuations
from engine.refined.corrections import Corrected
from engine.refined.search import RefinedSearch
from engine.search.clock import Clock

IDEAS = (
    "last-depth",
    "continuation",
    "exchanges",
    "smooth-reductions",
    "corrections",
    "aspiration",
)


class Refining(SearchingPlayer):
    def new_search(self, game: Game, clock: Clock) -> RefinedSearch:
        techniques, evaluation = self.switched_on(), self.new_evaluation(game)
        table = self.table_for(game) if "table" in techniques else None
        if table is None or table.age == 1:  # Whatever else is remembered goes with the table.
            self.continuations, self.corrected = Continuations(), Corrected()
        if "corrections" in techniques:
            self.corrected.plain, evaluation = evaluation, self.corrected
        self.search = RefinedSearch(evaluation, clock, techniques)
        self.search.table = table
        self.search.continuations = self.continuations if "continuation" in techniques else None
        return self.search

    def choose(self, game: Game) -> Choice:
        """The last depth is seldom finished, but a move that has taken the lead in it is better."""
        choice = super().choose(game)
        leader = self.search.best_so_far(game, [choice.move])
        if "last-depth" in self.switched_on() and leader.move != choice.move:
            return replace(leader, depth=choice.depth)
        return choice


class RefinedPlayer(Solving):
    name = "refined"
    summary = "The solver, with each further idea that won a sequential test"
    rank = 120
    games = ("chess",)
    techniques: tuple[str, ...] = (*SelectivePlayer.techniques, *IDEAS)
    evaluations: tuple[str, ...] = ("positional",)

    def __init__(self, settings: Settings | None = None) -> None:
        searcher = Refining(settings)
        searcher.name = self.name
        searcher.techniques, searcher.evaluations = self.techniques, self.evaluations
        super().__init__(searcher)
