"""Finds the games, players and evaluations that are present, so that no list needs keeping."""

import importlib
import importlib.util
import pkgutil
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import engine
from engine.errors import InputError, quote
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Player, Settings
from engine.problems import BrokenFileError, Problem, failed_import, file_of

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
def survey(game_name: str, base: type) -> tuple[list[Any], list[Problem]]:
    """Return a game's usable subclasses of `base`, and what is wrong with the rest."""
    game = game_type(game_name).name
    every, found, problems = [], [], []
    for module in module_names("engine.players" if base is Player else f"engine.{game}"):
        try:
            every += (named := named_subclasses(base, [module]))
            found += [kind for kind in named if is_for(game, kind)]
        except (Exception, SystemExit) as error:
            problems.append(failed_import(module, error))
    claims = [each.name for each in (*set(every), *problems)]
    by_name: dict[str, list[Any]] = {}
    for kind in dict.fromkeys(found):
        # A player that a lesson adds must not hide one that the reader wrote before it.
        if "spare_name" in vars(kind) and claims.count(kind.name) > 1:
            kind.name = kind.spare_name
        by_name.setdefault(kind.name, []).append(kind)
    for name, kinds in by_name.items():
        first, *others = (file_of(kind.__module__) for kind in kinds)
        if others:
            cause = f"the name {quote(name)} is also used in {' and '.join(others)}"
            problems.append(Problem(first, None, cause, name))
    return [kinds[0] for kinds in by_name.values() if len(kinds) == 1], problems


def is_for(game_name: str, kind: Any) -> bool:
    if not isinstance(kind.name, str) or not isinstance(getattr(kind, "rank", 0), int | float):
        raise TypeError(f"the name of {kind.__name__} must be text, and its rank a number")
    return not issubclass(kind, Player) or not kind.games or game_name in kind.games


def problems(game_name: str) -> list[Problem]:
    """Return all that keeps any of a game's players and evaluations out of the catalog."""
    found = survey(game_name, Player)[1] + survey(game_name, Evaluation)[1]
    return list({str(problem): problem for problem in found}.values())


@cache
def warn(message: str) -> None:
    """Say something on standard error, once."""
    print("warning:", message, file=sys.stderr)


def pick_kind(game_name: str, base: type, name: str, by_default: bool) -> Any:
    """Return the subclass called `name`. A broken file may have held it, or a better default."""
    kinds, broken = survey(game_name, base)
    what = f"{game_name} {base.__name__.lower()}"
    listing = "; ".join(dict.fromkeys(map(str, broken)))
    try:
        kind = pick(what, name, {kind.name: kind for kind in sorted(kinds, key=rank_of)})
    except InputError as error:
        if not broken:
            raise
        for problem in broken:
            if problem.name == name:
                raise BrokenFileError(str(problem)) from problem.error
        raise BrokenFileError(f"{error}. Left out: {listing}") from broken[0].error
    if broken and by_default:
        warn(f"using the {what} {quote(name)}. Left out: {listing}")
    return kind


def rank_of(kind: Any) -> float:
    return float(kind.rank)


def declared(game_name: str, base: type) -> list[Any]:
    """Return the named subclasses of `base` in a game's folder."""
    kinds, broken = survey(game_name, base)
    if broken and not kinds:
        warn(f"found no {game_name} {base.__name__.lower()}. Left out: {broken[0]}")
    return kinds


def evaluation_types(game_name: str) -> list[type[Evaluation]]:
    """Return a game's evaluations, the simplest first."""
    return sorted(survey(game_name, Evaluation)[0], key=rank_of)


def new_evaluation(game_name: str, name: str | None = None) -> Evaluation:
    """Return one of a game's evaluations: the simplest, unless another is named."""
    simplest = next((kind.name for kind in evaluation_types(game_name)), "material")
    kind: type[Evaluation] = pick_kind(game_name, Evaluation, name or simplest, not name)
    return kind()


def preferred_evaluation(game_name: str, name: str | None, usual: Iterable[str]) -> Evaluation:
    """Return the evaluation called `name`, else the first of `usual` that exists, else the best."""
    names = [kind.name for kind in evaluation_types(game_name)]
    # One that is broken still exists: a player must not quietly judge by another.
    known = names + [problem.name for problem in survey(game_name, Evaluation)[1]]
    name = name or next((each for each in usual if each in known), None)
    if not name and names:
        name = pick_kind(game_name, Evaluation, names[-1], by_default=True).name
    return new_evaluation(game_name, name)


def player_types(game_name: str) -> list[type[Player]]:
    """Return the players of a game, the weakest first."""
    return sorted(survey(game_name, Player)[0], key=rank_of)


def new_player(game_name: str, name: str | None = None, settings: Settings | None = None) -> Player:
    """Return one of a game's players: the strongest, unless another is named."""
    strongest = next((kind.name for kind in reversed(player_types(game_name))), "")
    wanted = strongest if name is None else name
    kind: type[Player] = pick_kind(game_name, Player, wanted, name is None)
    return kind(settings)
