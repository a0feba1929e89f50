"""What random games know about Othello and chess, and how well a search of them plays."""

from bench.figures import ledger
from bench.figures.matches import match, play
from engine import catalog
from engine.montecarlo.dice import Dice
from engine.montecarlo.steps import playout
from engine.player import Settings
from engine.search.clock import Clock

PLAYOUTS = 2000
HEAD_STARTS = {
    "Othello, even": ("othello", None),
    "Othello, with a corner": ("othello", f"X{'-' * 26}OX{'-' * 6}XO{'-' * 27} X"),
    "Chess, even": ("chess", None),
    "Chess, a queen up": ("chess", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
}
LOOSE_QUEEN = ("e4", "e5", "Nf3", "Qh4")
SEEDS = 10


def random_games(label: str) -> dict[str, object]:
    game, dice, clock = catalog.new_game(*HEAD_STARTS[label]), Dice(0), Clock(Settings())
    ledger.note(game.name, "montecarlo")
    points = [playout(game, dice, clock) for _ in range(PLAYOUTS)]
    return {
        "Start": label,
        "Plies": round(clock.nodes / PLAYOUTS),
        "Drawn": f"{points.count(0.5) / PLAYOUTS:.0%}",
        "Mean": f"{sum(points) / PLAYOUTS:.2f}",
    }


def queens_taken(nodes: int) -> dict[str, object]:
    game = catalog.new_game("chess", moves=LOOSE_QUEEN)
    settings = (Settings(seed, nodes=nodes) for seed in range(SEEDS))
    moves = [catalog.new_player("chess", "montecarlo", it).move(game).move for it in settings]
    taken = moves.count(game.parse_move("Nxh4"))
    return {"Nodes": nodes, "Takes the queen": f"{taken} of {SEEDS}"}


def measure() -> dict[str, object]:
    # Only `match` puts a player on the ladder, where the larger budgets would take hours.
    othello = [
        match("othello", "montecarlo:nodes=5000", "classic:depth=4", 60).row("5,000"),
        play("othello", "montecarlo:nodes=100000", "classic:depth=4", 40).row("100,000"),
    ]
    chess = play("chess", "montecarlo:nodes=20000", "greedy", 20).row("Against greedy")
    return {
        "random games": [random_games(label) for label in HEAD_STARTS],
        "queen": [queens_taken(nodes) for nodes in (20_000, 100_000, 500_000)],
        "othello": [{"Nodes": row.pop("Match"), **row} for row in othello],
        "chess": [chess],
    }
