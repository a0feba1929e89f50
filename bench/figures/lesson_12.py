"""What each selective technique saves in nodes, and what it wins in games."""

from bench.figures.matches import match
from bench.figures.positions import mean_nodes, middlegames

BUDGET = "nodes=5000"
# In the order in which the lesson adds them, with the switches that each step turns on.
STEPS = {
    "Lesson 11's search": [],
    "Null windows": ["null-window"],
    "Null move": ["null-move"],
    "Reductions": ["reductions"],
    "Futility and extensions": ["futility", "extensions"],
}


def entrant(step: int, limit: str, evaluation: str) -> str:
    later = [name for names in list(STEPS.values())[step + 1 :] for name in names]
    return f"selective:{limit},evaluation={evaluation},without={'+'.join(later)}"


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
        "whole": [
            match("chess", players[last], players[0], 100).row("Chess, the search alone"),
            match("chess", f"selective:{BUDGET}", players[last], 100).row("Then the evaluation"),
            match("othello", f"selective:{BUDGET}", f"remembering:{BUDGET}", 100).row("Othello"),
        ],
    }
