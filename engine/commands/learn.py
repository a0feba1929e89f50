"""Fit weights to a few games of self-play, and test them on other games."""

from argparse import ArgumentParser, Namespace

from engine.errors import InputError
from engine.filler.learned import FEATURE_NAMES
from engine.filler.practice import examples, held_out
from engine.learning import error, fit

MAX_GAMES = 100_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game_name", metavar="GAME", choices=["filler"], help="filler")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many to fit")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for all that is random")


def run(options: Namespace) -> None:
    if not 1 <= options.games <= MAX_GAMES:
        raise InputError(f"the games must be from 1 to {MAX_GAMES:,}, not {options.games}")
    seen, unseen = examples(options.seed, range(options.games)), held_out(options.seed)
    weights = fit(seen)
    print(f"Weights, in cells, from {len(seen):,} positions")
    for name, weight in zip(FEATURE_NAMES, weights, strict=True):
        print(f"{weight:+z8.2f}  {name}")
    print("Error, in cells")
    print(f"{error(weights, seen):8.2f}  on the games that were fitted")
    print(f"{error(weights, unseen):8.2f}  on held-out games")
    print(f"{error([0] * len(weights), unseen):8.2f}  on those, always guessing a draw")
