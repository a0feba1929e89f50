"""Finds the games, players and evaluations that are present, so that no list needs keeping."""

import importlib
import importlib.util
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import engine
from engine.errors import InputError, quote
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Player, Settings

T = TypeVar("T")


def module_names(package: str) -> list[str]:
    """Return the full names of the modules in a package."""
    folders = importlib.import_module(package).__path__
    return sorted(f"{package}.{module.name}" for module in pkgutil.iter_modules(folders))


def has_module(name: str) -> bool:
    """Say whether the course has reached the lesson that adds a module."""
    return importlib.util.find_spec(name) is not None


def named_subclasses(base: type, modules: Iterable[str]) -> list[Any]:
    """Return the subclasses of `base` that the modules define and give a name."""
    return [
        member
        for module in modules
        for member in vars(importlib.import_module(module)).values()
        if isinstance(member, type)
        and issubclass(member, base)
        and member.__module__ == module
        and vars(member).get("name")
    ]


def pick(what: str, name: str, choices: Mapping[str, T]) -> T:
    if name not in choices:
        listing = f"choose from {', '.join(choices)}" if choices else "there are none yet"
        raise InputError(f"there is no {what} called {quote(name)}: {listing}")
    return choices[name]


@cache
def game_names() -> list[str]:
    """Return the names of the folders in engine/ that have a game.py."""
    folders = [module.name for module in pkgutil.iter_modules(engine.__path__) if module.ispkg]
    return sorted(name for name in folders if has_module(f"engine.{name}.game"))


def game_type(name: str) -> type[Game]:
    module = pick("game", name, {game: f"engine.{game}.game" for game in game_names()})
    found: type[Game] = named_subclasses(Game, [module])[0]
    return found


def new_game(
    name: str, position: str | None = None, moves: Iterable[str] = (), seed: int = 0
) -> Game:
    """Set up a game, from its usual start unless given a position, and play `moves` on it."""
    kind = game_type(name)
    game = kind(kind.deal(seed) if position is None else position)
    game.play_texts(moves)
    return game


@cache
def declared(game_name: str, base: type) -> list[Any]:
    """Return the named subclasses of `base` in a game's folder."""
    return named_subclasses(base, module_names(f"engine.{game_type(game_name).name}"))


def evaluation_types(game_name: str) -> list[type[Evaluation]]:
    """Return a game's evaluations, the simplest first."""
    return sorted(declared(game_name, Evaluation), key=lambda kind: kind.rank)


def new_evaluation(game_name: str, name: str | None = None) -> Evaluation:
    """Return one of a game's evaluations: the simplest, unless another is named."""
    kinds = {kind.name: kind for kind in evaluation_types(game_name)}
    return pick(f"{game_name} evaluation", name or next(iter(kinds), "material"), kinds)()


def preferred_evaluation(game_name: str, name: str | None, usual: Iterable[str]) -> Evaluation:
    """Return the evaluation called `name`, else the first of `usual` that exists, else the best."""
    names = [kind.name for kind in evaluation_types(game_name)]
    candidates = [each for each in usual if each in names] + names[-1:]
    return new_evaluation(game_name, name or next(iter(candidates), None))


@cache
def player_types(game_name: str) -> list[type[Player]]:
    """Return the players of a game, the weakest first."""
    name = game_type(game_name).name
    found = named_subclasses(Player, module_names("engine.players"))
    able = [kind for kind in found if not kind.games or name in kind.games]
    return sorted(able, key=lambda kind: kind.rank)


def new_player(game_name: str, name: str | None = None, settings: Settings | None = None) -> Player:
    """Return one of a game's players: the strongest, unless another is named."""
    kinds = {kind.name: kind for kind in player_types(game_name)}
    return pick(f"{game_name} player", list(kinds)[-1] if name is None else name, kinds)(settings)
