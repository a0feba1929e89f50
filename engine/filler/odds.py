"""Each side's chance in a game of Filler between two good players, and boards that are fair."""

from math import sqrt, tanh
from typing import NamedTuple

from engine.filler import weights
from engine.filler.game import Filler
from engine.filler.learned import Learned
from engine.player import Settings
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.search import Search

DEPTH = 10
BOARDS = 2**31
# A board is fair if player 1's chance is within this of a half.
FAIR = 0.05


class Forecast(NamedTuple):
    lead: float
    """The margin in cells that player 1 can expect."""
    contested: int
    certain: bool


def forecast(game: Filler, evaluation: Learned) -> Forecast:
    """Search to a fixed depth, so that the answer is the same on every machine."""
    if game.is_over():
        score, exact = game.final_score(0), True
    else:
        search = Search(evaluation, Clock(Settings()), ("ordering", "null-window"))
        choice = search.best(game, sorted(game.legal_moves(), key=game.promise)[::-1], DEPTH)
        score, exact = choice.score or 0, choice.exact
    result = proven_result(score)
    lead = result[0] if result else score / 100
    contested = evaluation.features.measure(game)
    return Forecast(-lead if game.turn else lead, contested, exact or result is not None)


def chance(seen: Forecast, doubt: tuple[float, float]) -> float:
    """Turn a lead into player 1's expected points. The more is contested, the less it means."""
    if seen.certain:
        return 0.5 if seen.lead == 0 else float(seen.lead > 0)
    base, growth = doubt
    return (1 + tanh(seen.lead / (base + growth * sqrt(seen.contested)))) / 2


def win_chance(game: Filler) -> float:
    """Return player 1's chance of winning, from 0 to 1, with a draw counted as half a win."""
    return chance(forecast(game, Learned()), weights.shipped().doubt)


def fair_seed(seed: int) -> int:
    """Return the first board number from `seed` on that is close to even. The last leads to 0."""
    seed %= BOARDS
    while abs(win_chance(Filler(Filler.deal(seed))) - 0.5) > FAIR:
        seed = (seed + 1) % BOARDS
    return seed
