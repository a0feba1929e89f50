"""Show a position, its legal moves and its result."""

import json
from argparse import ArgumentParser, Namespace

from engine import report
from engine.options import add_game, game_from


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    game = game_from(options)
    if options.json:
        print(json.dumps(report.describe(game)))
        return
    print(game.diagram(), game.position(), report.status(game), sep="\n")
    if not game.is_over():
        print(report.move_listing(game))
