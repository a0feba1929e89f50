"""Play chess for a client that speaks UCI, over standard input and output."""

from argparse import ArgumentParser, Namespace

from engine.commands import bench
from engine.uci.inbox import Inbox
from engine.uci.session import Session

STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", nargs="?", choices=["bench"], help="run the benchmark, and exit")


def run(options: Namespace) -> None:
    if options.first:
        bench.report()
    else:
        Session(Inbox(STANDARD_INPUT), bench.report).run()
