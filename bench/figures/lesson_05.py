"""What each ply of minimax costs, and what it wins."""

from bench.figures.matches import match
from engine import catalog
from engine.player import Settings

# The Italian Game, after 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5.
POSITION = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"


def measure() -> dict[str, object]:
    game = catalog.new_game("chess", POSITION)
    rows, before = [], 1
    for depth in range(1, 6):
        player = catalog.new_player("chess", "minimax", Settings(depth=depth))
        choice = min((player.move(game) for _ in range(3)), key=lambda choice: choice.time_ms)
        rows.append(
            {
                "Depth": depth,
                "Nodes": choice.nodes,
                "Growth": round(choice.nodes / before),
                "Time (ms)": round(choice.time_ms, 1),
                "Move": game.notation(choice.move),
                "Score": game.score_text(choice.score or 0),
            }
        )
        before = choice.nodes
    ladder = [
        match("chess", "minimax:depth=2", "greedy", 200).row("Depth 2 against greedy"),
        match("chess", "minimax:depth=3", "minimax:depth=2", 200).row("Depth 3 against 2"),
        match("chess", "minimax:depth=4", "minimax:depth=3", 100).row("Depth 4 against 3"),
    ]
    return {"depths": rows, "matches": ladder}
