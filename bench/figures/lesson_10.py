"""The score at each depth with and without quiescence, and what each half of the lesson wins."""

from bench.figures.matches import match
from bench.figures.positions import ITALIAN, ask
from engine import catalog

BUDGET = "nodes=5000"


def measure() -> dict[str, object]:
    game = catalog.new_game("chess", ITALIAN)
    plain, quiet = f"deepening:{BUDGET}", f"quiescent:{BUDGET},evaluation=material"
    return {
        "swing": [
            {
                "Depth": depth,
                "Without": ask(f"deepening:depth={depth}", game).score,
                "With": ask(f"quiescent:depth={depth},evaluation=material", game).score,
            }
            for depth in range(1, 7)
        ],
        "matches": [
            match("chess", quiet, plain, 100).row("Adding quiescence"),
            match("chess", f"quiescent:{BUDGET}", quiet, 100).row("Then adding the tables"),
        ],
    }
