"""What each selective technique saves in nodes, and what it wins in games."""

from bench.figures.matches import columns, match, play
from bench.figures.positions import mean_nodes, middlegames
from engine.game import Game
from engine.search.techniques import GROUPS

BUDGET = "nodes=5000"
# In the order in which the lesson adds them, with the switches that each step turns on.
STEPS = {
    "Lesson 11's search": [],
    "Null windows": ["null-window"],
    "Null move": ["null-move"],
    "Reductions": ["reductions"],
    "Futility and extensions": ["futility", "extensions"],
}
# The techniques of the two groups, each switched off by itself.
PARTS = [technique for group in GROUPS.values() for technique in group]


def entrant(step: int, limit: str, evaluation: str) -> str:
    later = [name for names in list(STEPS.values())[step + 1 :] for name in names]
    return f"selective:{limit},evaluation={evaluation},without={'+'.join(later)}"


def part(technique: str, positions: list[Game]) -> dict[str, object]:
    """Return the nodes without one technique, and how the whole search scores against that."""
    whole = f"selective:{BUDGET}"
    result = columns(play("chess", whole, f"{whole},without={technique}", 100).points)
    nodes = mean_nodes(f"selective:depth=10,without={technique}", positions)
    return {
        "Technique": technique,
        "Nodes without it": f"{nodes / mean_nodes('selective:depth=10', positions):.0%}",
        "Elo with it": result["Elo"],
        "95% interval": result["95% interval"],
    }


def measure() -> dict[str, object]:
    chess, othello, labels = middlegames("chess"), middlegames("othello"), list(STEPS)
    players = [entrant(step, BUDGET, "tapered") for step in range(len(STEPS))]
    last = len(STEPS) - 1
    return {
        "nodes": [
            {
                "Adding": label,
                "Chess, depth 7": mean_nodes(entrant(step, "depth=7", "tapered"), chess),
                "Othello, depth 9": mean_nodes(entrant(step, "depth=9", "strong"), othello),
            }
            for step, label in enumerate(labels)
        ],
        "steps": [
            match("chess", players[step], players[step - 1], 100).row(labels[step])
            for step in range(1, len(STEPS))
        ],
        "parts": [part(technique, chess) for technique in PARTS],
        "whole": [
            match("chess", players[last], players[0], 100).row("Chess, the search alone"),
            match("chess", f"selective:{BUDGET}", players[last], 100).row("Then the evaluation"),
            match("othello", f"selective:{BUDGET}", f"remembering:{BUDGET}", 100).row("Othello"),
        ],
    }
