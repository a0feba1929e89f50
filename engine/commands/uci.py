"""Play chess for a client that speaks UCI, over standard input and output."""

from argparse import ArgumentParser, Namespace

from engine.uci.inbox import Inbox
from engine.uci.session import Session

STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    """There are no arguments: a client sets options through the protocol."""


def run(options: Namespace) -> None:
    Session(Inbox(STANDARD_INPUT)).run()
