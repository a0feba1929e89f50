"""Play a match between two players, and estimate the difference in Elo."""

import json
import math
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace

from engine.elo import Tally
from engine.errors import GameOverError
from engine.match import play_match, read_entrant
from engine.options import add_game, add_limits, game_from, settings_from
from engine.pairs import count_pairs


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("first", metavar="FIRST", help="a player, like greedy or minimax:depth=2")
    parser.add_argument("second", metavar="SECOND", help="its opponent")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="an even number")
    add_limits(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    game = game_from(options)
    if game.is_over():
        raise GameOverError(f"a match cannot start where the game is over ({game.reason()})")
    position = game.position() if options.position or options.file or game.ply else None
    # The match deals the seeds, so that the same number means the same match in the page.
    settings = replace(settings_from(options), seed=0)
    first, second = read_entrant(options.first, settings), read_entrant(options.second, settings)

    tally, points = Tally(), []
    for played in play_match(game.name, first, second, options.games, options.seed, None, position):
        tally.add(played.points)
        points.append(played.points)
        if sys.stderr.isatty():
            end = "\n" if played.number == options.games else ""
            print(f"\rGame {played.number} of {options.games}", end=end, file=sys.stderr)

    rating = count_pairs(points).rating()
    if options.json:
        # JSON has no infinity, so a lead that the games cannot bound is null.
        elo = {key: x if math.isfinite(x) else None for key, x in rating._asdict().items()}
        print(json.dumps({"games": tally.games, **asdict(tally), "score": tally.score, **elo}))
    else:
        print(f"{options.first} against {options.second}, {tally.games} games")
        print(f"won {tally.wins}, drew {tally.draws}, lost {tally.losses}: {tally.score:.1%}")
        print(rating)
