"""Search a fixed set of positions, and print the total of nodes as a signature.

A change that is meant only to make the engine faster must leave the signature as it was.
"""

from argparse import ArgumentParser, Namespace

from engine import catalog
from engine.match import random_opening
from engine.player import Settings

POSITIONS = 6
DEPTH = 6


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game_name", nargs="?", metavar="GAME", help="by default, all of them")
    parser.add_argument("--player", metavar="NAME", help="by default, the strongest")
    parser.add_argument("--depth", type=int, default=DEPTH, metavar="N", help="plies to search")


def measure(game_name: str, player: str | None, depth: int) -> tuple[int, float]:
    """Return the nodes and the milliseconds that one game's positions take."""
    nodes, time_ms = 0, 0.0
    for number in range(POSITIONS):
        game = random_opening(game_name, 0, number).new_game()
        # Each position lies further into a game than the last.
        guide = catalog.new_player(game_name, "alphabeta", Settings(depth=2))
        while game.ply < 6 * number and not game.is_over():
            game.play(guide.move(game).move)
        if not game.is_over():
            choice = catalog.new_player(game_name, player, Settings(depth=depth)).move(game)
            nodes, time_ms = nodes + choice.nodes, time_ms + choice.time_ms
    return nodes, time_ms


def report(game_name: str | None = None, player: str | None = None, depth: int = DEPTH) -> None:
    total, total_ms = 0, 0.0
    for name in [game_name] if game_name else catalog.game_names():
        nodes, time_ms = measure(name, player, depth)
        print(f"{name}: {nodes:,} nodes, {nodes * 1000 / (time_ms or 1):,.0f} a second")
        total, total_ms = total + nodes, total_ms + time_ms
    # Testing frameworks such as OpenBench look for these words, and for plain digits.
    print(f"{total} nodes {total * 1000 / (total_ms or 1):.0f} nps")
    print(f"Signature: {total}", flush=True)


def run(options: Namespace) -> None:
    report(options.game_name, options.player, options.depth)
