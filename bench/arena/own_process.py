"""Runs beside the compiled engine: one player, for one game, asked for its moves in JSON lines."""

import json
import sys

from engine.catalog import new_game, new_player
from engine.player import Settings


def main() -> None:
    terms = json.loads(input())
    game = new_game(terms["game"], terms["position"], terms["moves"])
    player = new_player(game.name, terms["player"], Settings(**terms["settings"]))
    player.prepare()
    print("ready", flush=True)
    for line in sys.stdin:
        game.play_texts(json.loads(line)[game.ply :])
        choice = player.move(game)
        print(json.dumps([game.move_text(choice.move), choice.nodes, choice.score]), flush=True)


if __name__ == "__main__":
    main()
