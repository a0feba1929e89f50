"""Run beside an engine, with SPEC GAME...: has the player move in the first game that it knows."""

import json
import sys
from dataclasses import asdict, replace

from engine import catalog
from engine.errors import InputError
from engine.player import Settings


def audition(spec: str, games: list[str]) -> dict[str, object]:
    name, _, own = spec.partition(":")
    settings = Settings()
    if own:
        if not catalog.has_module("engine.match"):
            raise InputError("a player takes no settings until a lesson adds engine/match.py")
        from engine.match import read_entrant

        settings = read_entrant(spec, settings).settings
    able = (game for game in games if name in (kind.name for kind in catalog.player_types(game)))
    game = next(able, games[0])
    if settings.evaluation:
        catalog.new_evaluation(game, settings.evaluation)
    player = catalog.new_player(game, name or None, replace(settings, depth=1, time_ms=100))
    player.prepare()
    player.move(catalog.new_game(game))
    usual = asdict(Settings())
    chosen = {key: value for key, value in asdict(settings).items() if value != usual[key]}
    return {"game": game, "name": player.name, "settings": chosen, "has_clock": player.has_clock}


if __name__ == "__main__":
    try:
        print("\n" + json.dumps(audition(sys.argv[1], sys.argv[2:])))
    except InputError as error:
        sys.exit(str(error))
