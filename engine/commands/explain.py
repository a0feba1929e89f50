"""Show each move's score, nodes and line, and the terms of the evaluation."""

import json
from argparse import ArgumentParser, Namespace

from engine import breakdown, catalog
from engine.errors import GameOverError
from engine.game import Game
from engine.options import add_game, add_player, game_from, settings_from
from engine.player import Choice, Player
from engine.root_moves import evaluation_of, score_each


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_player(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def written_line(game: Game, choice: Choice) -> list[str]:
    ply, line = game.ply, []
    for move in choice.pv:
        if move not in game.legal_moves():
            break
        line.append(game.notation(move))
        game.play(move)
    game.rewind(ply)
    return line


def print_moves(player: Player, game: Game, choices: list[Choice]) -> None:
    if choices[0].score is None:
        print(f"{player.name} gives no scores. It plays {game.notation(choices[0].move)}.")
        return
    print(f"{player.name} at depth {choices[0].depth}, for {game.sides[game.turn]}")
    print(f"{'Move':<8}{'Score':>12}{'Nodes':>12}  Line")
    for choice in choices:
        score = "none" if choice.score is None else game.score_text(choice.score)
        line = " ".join(written_line(game, choice))
        print(f"{game.notation(choice.move):<8}{score:>12}{choice.nodes:>12,}  {line}")


def run(options: Namespace) -> None:
    game = game_from(options)
    player = catalog.new_player(game.name, options.player, settings_from(options))
    if not game.legal_moves():
        raise GameOverError(f"there is nothing to explain: the game is over ({game.reason()})")
    evaluation = evaluation_of(player, game)
    choices, terms = score_each(player, game), breakdown.terms(evaluation, game)
    total = sum(terms.values())
    if options.json:
        keys = ("move", "score", "depth", "nodes", "pv", "exact")
        moves = [
            {key: choice.as_json(game)[key] for key in keys} | {"line": written_line(game, choice)}
            for choice in choices
        ]
        judged = {"name": evaluation.name, "score": total, "terms": terms}
        print(json.dumps({"player": player.name, "moves": moves, "evaluation": judged}))
        return
    print_moves(player, game, choices)
    print(f"\nThe {evaluation.name} evaluation of this position, for {game.sides[game.turn]}")
    width = max(len(str(name)) for name in [*terms, "total"])
    for name, value in [*terms.items(), ("total", total)]:
        print(f"{name:<{width}}{value:>+8}")
