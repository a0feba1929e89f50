"""The solo planner against greedy and against the search, and why its depth does not help it."""

from statistics import fmean

from bench.figures.matches import columns, match
from engine import catalog
from engine.filler.game import Filler
from engine.filler.solo import Solo
from engine.game import Game
from engine.match import play_game, random_opening
from engine.player import Choice, Player, Settings
from engine.players.seeded import shuffled_moves

GAMES = 400


class Watched(Player):
    """The planner, counting its ties. If `eager`, it settles them by taking the most at once."""

    def __init__(self, settings: Settings, eager: bool, ties: list[bool]) -> None:
        super().__init__(settings)
        self.eager, self.ties = eager, ties

    def choose(self, game: Game) -> Choice:
        assert isinstance(game, Filler)
        assert self.settings.depth
        legal, solo = shuffled_moves(game, self.settings.seed), Solo(game)
        plans = {
            colour: solo.best(game.own | game.gain(colour), self.settings.depth - 1)
            for colour in legal
            if game.gain(colour)
        }
        best = [colour for colour in plans if plans[colour] == max(plans.values())] or legal
        if len(plans) > 1:
            self.ties.append(len(best) > 1)
        return Choice(max(best, key=game.promise) if self.eager else best[0])


def against_greedy(depth: int, eager: bool) -> tuple[list[float], float]:
    """Return the planner's points in each game, and the share of its choices that were ties."""
    points = []
    ties: list[bool] = []
    for number in range(GAMES):
        opening, side = random_opening("filler", 0, number // 2), number % 2
        players = [catalog.new_player("filler", "greedy", Settings(opening.seed))]
        players.insert(side, Watched(Settings(opening.seed, depth), eager, ties))
        points.append(play_game(opening.new_game(), players).points(side))
    return points, sum(ties) / len(ties)


def measure() -> dict[str, object]:
    by_depth = {depth: against_greedy(depth, eager=False) for depth in range(1, 9)}
    search = "selective:nodes=10000"
    return {
        "games": GAMES,
        "planner": [match("filler", "planner", "greedy", GAMES).row("Planner against greedy")],
        "depths": [
            {
                "Depth": d,
                "Score (%)": round(100 * fmean(games), 1),
                "Ties (%)": round(100 * ties, 1),
            }
            for d, (games, ties) in by_depth.items()
        ],
        "eager": columns(against_greedy(8, eager=True)[0]),
        "search": [
            match("filler", first, second, 200).row(label)
            for label, first, second in (
                ("Two plies against the planner", "selective:depth=2", "planner"),
                ("Two plies against greedy", "selective:depth=2", "greedy"),
                ("10,000 nodes against the planner", search, "planner"),
                ("10,000 nodes against greedy", search, "greedy"),
            )
        ],
    }
