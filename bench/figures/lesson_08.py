"""How many nodes alpha-beta saves, and how much that depends on the order of the moves."""

from bench.figures.positions import ITALIAN, ask, middlegames
from engine import catalog
from engine.game import Game


def comparison(game: Game, evaluation: str, depths: range) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for depth in depths:
        full, cut = (
            ask(f"{name}:depth={depth},evaluation={evaluation}", game)
            for name in ("minimax", "alphabeta")
        )
        if (full.move, full.score) != (cut.move, cut.score):
            raise AssertionError(f"alpha-beta and minimax disagree at depth {depth}")
        saving = round(full.nodes / cut.nodes, 1)
        rows.append(
            {"Depth": depth, "Minimax": full.nodes, "Alpha-beta": cut.nodes, "Times fewer": saving}
        )
    return rows


def measure() -> dict[str, object]:
    italian = catalog.new_game("chess", ITALIAN)
    return {
        "chess": comparison(italian, "material", range(1, 6)),
        "othello": comparison(middlegames("othello", 1)[0], "classic", range(2, 8)),
    }
