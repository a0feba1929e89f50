"""What ordering saves, and how uneven the cost of a fixed depth is."""

from bench.figures.matches import match
from bench.figures.positions import ask, mean_nodes, middlegames

BUDGET = "nodes=5000"


def measure() -> dict[str, object]:
    chess, othello = middlegames("chess"), middlegames("othello")
    costs = [ask("alphabeta:depth=5", game).nodes for game in chess]
    searches = {
        "Alpha-beta": "alphabeta:depth={}",
        "Deepening, with no ordering": "deepening:depth={},without=ordering",
        "Deepening and ordering": "deepening:depth={}",
    }
    ordered, unordered = f"deepening:{BUDGET}", f"deepening:{BUDGET},without=ordering"
    return {
        "spread": {"least": min(costs), "most": max(costs)},
        "nodes": [
            {
                "Search": label,
                "Chess, depth 5": mean_nodes(entrant.format(5), chess),
                "Othello, depth 7": mean_nodes(entrant.format(7), othello),
            }
            for label, entrant in searches.items()
        ],
        "matches": [
            match(name, ordered, unordered, 100).row(name.title()) for name in ("chess", "othello")
        ],
    }
