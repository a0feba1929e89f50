"""The nodes that the table saves, and the depth that it buys."""

from bench.figures.matches import match
from bench.figures.positions import LOCKED_PAWNS, ask, mean_nodes, middlegames
from engine import catalog
from engine.game import Game

BUDGET = "nodes=10000"


def saving(label: str, games: list[Game], depth: int) -> dict[str, object]:
    without = mean_nodes(f"remembering:depth={depth},without=table", games)
    nodes = mean_nodes(f"remembering:depth={depth}", games)
    return {
        "Positions": label,
        "Depth": depth,
        "Without": without,
        "With": nodes,
        "Saved": f"{1 - nodes / without:.1%}",
    }


def measure() -> dict[str, object]:
    locked = catalog.new_game("chess", LOCKED_PAWNS)
    new, old = f"remembering:{BUDGET}", f"quiescent:{BUDGET}"
    return {
        "saved": [
            saving("Chess middlegames", middlegames("chess"), 6),
            saving("Othello middlegames", middlegames("othello"), 8),
            saving("The locked pawns", [locked], 14),
        ],
        "locked": {
            name: ask(f"{name}:nodes=1000000", locked).depth
            for name in ("quiescent", "remembering")
        },
        "matches": [match(name, new, old, 100).row(name.title()) for name in ("chess", "othello")],
    }
