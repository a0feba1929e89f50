"""The command line: `python -m engine COMMAND`, with whichever commands are present."""

import argparse
import importlib
import os
import sys
from typing import NoReturn

from engine import catalog
from engine.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def build_parser() -> Parser:
    parser = Parser(prog="python -m engine", description="Play, inspect and measure board games.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in catalog.module_names("engine.commands"):
        module = importlib.import_module(name)
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(name.rpartition(".")[2], help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: list[str] | None = None) -> int:
    try:
        options = build_parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print("error:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has stopped, as `head` does. Let Python's last flush go nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


if __name__ == "__main__":
    sys.exit(main())
