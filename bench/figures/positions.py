"""The positions on which the lessons compare searches, and what a search of them costs."""

from collections.abc import Sequence

from engine import catalog
from engine.game import Game
from engine.match import random_opening, read_entrant
from engine.player import Choice, Settings

ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"
# Two pawn chains locked together, from a study by Lasker and Reichhelm (1901).
LOCKED_PAWNS = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"


def ask(entrant: str, game: Game) -> Choice:
    """Return the choice of a player written as for `match`, like "deepening:depth=4"."""
    return read_entrant(entrant, Settings()).player(game.name, 0).move(game)


def middlegames(game_name: str, count: int = 10, plies: int = 24) -> list[Game]:
    """Return games that a shallow search has played on from seeded openings."""
    games = [random_opening(game_name, 1, number).new_game() for number in range(count)]
    for game in games:
        guide = catalog.new_player(game_name, "alphabeta", Settings(depth=4))
        while game.ply < plies and not game.is_over():
            game.play(guide.move(game).move)
    return [game for game in games if not game.is_over()]


def mean_nodes(entrant: str, games: Sequence[Game]) -> int:
    return round(sum(ask(entrant, game).nodes for game in games) / len(games))
