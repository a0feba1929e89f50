"""The last player: it searches while it must, and solves the game as soon as it can."""

from engine.player import Settings
from engine.players.searching import SearchingPlayer
from engine.players.selective import SelectivePlayer
from engine.players.solving import Solving


class SolverPlayer(Solving):
    name = "solver"
    summary = "Searches until the end is in sight, and from there plays perfectly"
    rank = 110
    techniques: tuple[str, ...] = SelectivePlayer.techniques
    evaluations: tuple[str, ...] = ("learned", "positional")

    def __init__(self, settings: Settings | None = None) -> None:
        searcher = SearchingPlayer(settings)
        searcher.name = self.name
        searcher.techniques, searcher.evaluations = self.techniques, self.evaluations
        super().__init__(searcher)
