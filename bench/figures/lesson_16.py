"""What the plain split gains, counted in nodes so that it repeats on any machine."""

from bench.figures.positions import middlegames
from engine import catalog
from engine.game import Game
from engine.player import Settings
from engine.players.seeded import shuffled_moves
from engine.pool import split

DEPTH = 11


def nodes_by_share(game: Game, workers: int) -> list[int]:
    moves = sorted(shuffled_moves(game, 0), key=game.promise, reverse=True)
    settings = [Settings(depth=DEPTH, root_moves=tuple(share)) for share in split(moves, workers)]
    return [catalog.new_player(game.name, "learned", each).move(game).nodes for each in settings]


def measure() -> dict[str, object]:
    games = middlegames("othello")
    counts = {
        workers: [nodes_by_share(game, workers) for game in games] for workers in (1, 2, 4, 8)
    }
    alone = sum(map(sum, counts[1]))
    rows = [
        {
            "Workers": workers,
            "All their nodes": sum(map(sum, shares)) // len(games),
            "The busiest one's": sum(map(max, shares)) // len(games),
            "Speed-up": f"{alone / sum(map(max, shares)):.2f}",
        }
        for workers, shares in counts.items()
    ]
    return {"depth": DEPTH, "plain": rows}
