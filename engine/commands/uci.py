"""Play chess for a client that speaks UCI, over standard input and output."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from engine.commands import bench
from engine.match import read_entrant
from engine.options import add_limits, settings_from
from engine.uci.inbox import Inbox
from engine.uci.session import NAME, Session

STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", nargs="?", choices=["bench"], help="run the benchmark, and exit")
    parser.add_argument("--player", default="", metavar="SPEC", help="like alphabeta:depth=3")
    add_limits(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for all that is random")
    parser.add_argument("--name", default=NAME, metavar="TEXT", help="what the client calls it")


def run(options: Namespace) -> None:
    if options.first:
        bench.report()
        return
    entrant = read_entrant(options.player, settings_from(options))
    with redirect_stdout(sys.stderr):  # What a player prints is no part of the protocol.
        Session(Inbox(STANDARD_INPUT), run_bench, entrant, options.name).run()


def run_bench() -> None:
    with redirect_stdout(sys.__stdout__):
        bench.report()
        sys.stdout.flush()
