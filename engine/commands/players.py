"""List the players and the evaluations of a game."""

from argparse import ArgumentParser, Namespace

from engine import catalog


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game_name", metavar="GAME", help=", ".join(catalog.game_names()))


def run(options: Namespace) -> None:
    for kind in catalog.player_types(options.game_name):
        print(f"{kind.name:<12}{kind.summary}")
    if evaluations := catalog.evaluation_types(options.game_name):
        print("\nEvaluations:", ", ".join(kind.name for kind in evaluations))
    if problems := catalog.problems(options.game_name):
        print("\nLeft out:", *problems, sep="\n")
