"""Teach a tiny network whether a king can catch a pawn, and compare it with a weighted sum."""

from argparse import ArgumentParser, Namespace

from engine.errors import InputError
from engine.neural import pawn_race
from engine.neural.pawn_race import FITTED, HELD_OUT, PASSES, RATE, UNITS, mistakes

MOST = 1000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--units", type=int, default=UNITS, metavar="N", help="in the hidden layer")
    parser.add_argument("--passes", type=int, default=PASSES, metavar="N", help="through the races")
    parser.add_argument("--rate", type=float, default=RATE, metavar="R", help="of the first steps")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for all that is random")


def run(options: Namespace) -> None:
    for name, count in (("units", options.units), ("passes", options.passes)):
        if not 1 <= count <= MOST:
            raise InputError(f"the {name} must be from 1 to {MOST:,}, not {count}")
    if not 0 < options.rate <= 1:
        raise InputError(f"the rate must be above 0 and at most 1, not {options.rate}")
    print(f"Wrong winners in {len(HELD_OUT)} held-out races, after fitting {len(FITTED):,} others")
    print(f"{mistakes(pawn_race.sum_guesses()):5}  a weighted sum")
    passes = pawn_race.network_guesses(options.units, options.passes, options.rate, options.seed)
    for number, guesses in enumerate(passes, 1):
        print(f"{mistakes(guesses):5}  the network, after pass {number}", flush=True)
