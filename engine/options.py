"""The command-line options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine import catalog
from engine.errors import InputError
from engine.game import Game
from engine.player import Settings

# Games can be read from files and written to them from lesson 03 on.
HAS_FILES = catalog.has_module("engine.files")


def add_game(parser: ArgumentParser) -> None:
    """Add GAME, and the options that say which position of it is meant."""
    parser.add_argument("game_name", metavar="GAME", help=", ".join(catalog.game_names()))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--position", metavar="TEXT", help="start here, not at the usual start")
    parser.set_defaults(file=None, game_number=None)
    if HAS_FILES:
        source.add_argument("--file", type=Path, metavar="PATH", help="start where its game ends")
        parser.add_argument(
            "--game", type=int, dest="game_number", metavar="N", help="which game of the file"
        )
    parser.add_argument("--moves", default="", metavar='"A B C"', help="play these moves first")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="for all that is random")


def game_from(options: Namespace) -> Game:
    position, moves = options.position, options.moves.split()
    if HAS_FILES and (position is not None or moves):
        from engine.formats.plain import formats_of

        formats = formats_of(options.game_name)
        position = position and formats.position(position)
        moves = formats.move_list(options.moves)
    if options.file is None:
        if options.game_number is not None:
            raise InputError("--game picks a game from a file, so it needs --file")
        return catalog.new_game(options.game_name, position, moves, options.seed)

    from engine.files import read_game

    number = 1 if options.game_number is None else options.game_number
    game = read_game(options.file, catalog.game_type(options.game_name).name, number)
    game.play_texts(moves)
    return game


def add_limits(parser: ArgumentParser) -> None:
    """Add the options that say how hard a player thinks."""
    parser.add_argument("--depth", type=int, metavar="N", help="look this many plies ahead")
    parser.add_argument("--time-ms", type=float, metavar="T", help="think this long, at most")
    parser.add_argument("--nodes", type=int, metavar="N", help="visit this many positions, at most")
    parser.add_argument("--evaluation", metavar="NAME", help="judge positions with this")
    parser.add_argument("--without", default="", metavar="A+B", help="switch off these techniques")


def add_player(parser: ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="by default, the strongest")
    add_limits(parser)


def settings_from(options: Namespace) -> Settings:
    return Settings(
        options.seed,
        options.depth,
        options.time_ms,
        options.nodes,
        options.evaluation,
        without=options.without,
    )
