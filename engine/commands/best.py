"""Ask a player for its move."""

import json
import sys
from argparse import ArgumentParser, Namespace

from engine import catalog, report
from engine.options import add_game, add_player, game_from, settings_from


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_player(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    game = game_from(options)
    player = catalog.new_player(game.name, options.player, settings_from(options))
    choice = player.move(game)
    if (options.time_ms or options.nodes) and not player.has_clock:
        print(f"note: {player.name} has no clock, so only --depth limits it", file=sys.stderr)
    print(json.dumps(choice.as_json(game)) if options.json else report.explain(game, choice))
