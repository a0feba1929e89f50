"""Count the lines of play to a fixed depth, to test the rules."""

from argparse import ArgumentParser, Namespace

from engine.options import add_game, game_from
from engine.perft import perft


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("depth", type=int, metavar="DEPTH", help="in plies")
    parser.add_argument("--divide", action="store_true", help="also count each first move apart")


def run(options: Namespace) -> None:
    game = game_from(options)
    total = perft(game, options.depth)
    if options.divide and options.depth > 0:
        for move in sorted(game.legal_moves(), key=game.move_text):
            game.play(move)
            print(game.move_text(move), perft(game, options.depth - 1))
            game.undo()
    print(total)
