"""What it costs to store every move and replay them."""

from functools import partial
from timeit import repeat

from engine import catalog, saved
from engine.player import Settings


def measure() -> dict[str, object]:
    game = catalog.new_game("chess")
    player = catalog.new_player("chess", "random", Settings(seed=2))
    rows = []
    for plies in (0, 40, 80, 160):
        while game.ply < plies:
            game.play(player.move(game).move)
        text = saved.save(game)
        seconds = min(repeat(partial(saved.restore, text), number=1, repeat=20))
        rows.append({"Plies": plies, "Bytes": len(text), "Restore (ms)": round(seconds * 1000, 1)})
    return {"cost": rows}
