"""Play a game against the computer, in the terminal."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine import catalog, report
from engine.errors import InputError
from engine.game import Game
from engine.options import HAS_FILES, add_game, add_player, game_from, settings_from

HELP = "Type a move, or: moves, undo, quit."


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_player(parser)
    parser.add_argument("--side", default="first", help="yours: first, second, a colour, or both")
    parser.set_defaults(save=None)
    if HAS_FILES:
        parser.add_argument(
            "--save", type=Path, metavar="PATH", help="keep the game here, and resume it from here"
        )


def human_sides(game: Game, name: str) -> set[int]:
    choices = {"first": {0}, "second": {1}, "both": {0, 1}}
    choices |= {side.lower(): {number} for number, side in enumerate(game.sides)}
    return catalog.pick("side", name.lower(), choices)


def starting_game(options: Namespace) -> Game:
    if not (options.save and options.save.exists()):
        return game_from(options)
    if options.position or options.file or options.moves:
        raise InputError(f"{options.save} exists: resume it as it is, or save to a new file")

    from engine.files import check_replaceable

    options.file = options.save
    game = game_from(options)
    check_replaceable(options.save, game)
    return game


def take_back(game: Game, humans: set[int]) -> None:
    """Go back to the last position in which it was a person's turn."""
    plies = 1 if 1 - game.turn in humans else 2
    if game.ply < plies:
        raise InputError("there is no move of yours to undo")
    for _ in range(plies):
        game.undo()


def human_turn(game: Game, humans: set[int]) -> bool:
    """Ask until the game has changed. Return False if the person wants to stop."""
    print(f"\n{game.diagram()}\n{report.status(game)}")
    while True:
        try:
            text = input("> ").strip()
            if text == "quit":
                return False
            if text in ("moves", "help", ""):
                print(report.move_listing(game) if text == "moves" else HELP)
                continue
            if text == "undo":
                take_back(game, humans)
            else:
                game.play_text(text)
            return True
        except InputError as error:
            print(error)
        except EOFError:
            print()
            return False


def run(options: Namespace) -> None:
    game = starting_game(options)
    humans = human_sides(game, options.side)
    computer = catalog.new_player(game.name, options.player, settings_from(options))
    print(HELP if len(humans) == 2 else f"You are playing {computer.name}. {HELP}")
    while True:
        if options.save:
            from engine.files import write_game

            write_game(options.save, game)
        if game.is_over():
            print(f"\n{game.diagram()}\n{report.status(game)}")
            return
        if game.turn not in humans:
            choice = computer.move(game)
            print(f"{computer.name} plays {report.explain(game, choice)}")
            game.play(choice.move)
        elif not human_turn(game, humans):
            return
