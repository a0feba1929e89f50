"""How fast Othello's tree grows, and how far counting discs gets a search."""

import time

from bench.figures.matches import match
from engine import catalog
from engine.perft import perft


def measure() -> dict[str, object]:
    game, chess = catalog.new_game("othello"), catalog.new_game("chess")
    counts = [
        {
            "Depth": depth,
            "Othello": perft(game, depth),
            "Chess": perft(chess, depth) if depth <= 6 else None,
        }
        for depth in range(1, 10)
    ]
    started = time.process_time()
    lines = perft(game, 10)
    seconds = time.process_time() - started
    counts.append({"Depth": 10, "Othello": lines, "Chess": None})
    matches = [
        match("othello", "greedy", "random", 400).row("Greedy against random"),
        match("othello", "minimax:depth=2", "greedy", 200).row("Depth 2 against greedy"),
        match("othello", "minimax:depth=4", "minimax:depth=2", 200).row("Depth 4 against 2"),
        match("othello", "minimax:depth=4", "random", 200).row("Depth 4 against random"),
    ]
    return {"perft": counts, "seconds": round(seconds, 2), "matches": matches}
