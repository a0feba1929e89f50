"""Fair matches: many openings, and each of them played once from either side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine import catalog
from engine.errors import InputError, quote
from engine.game import Game
from engine.outcome import Outcome
from engine.player import Player, Settings
from engine.rng import Generator

Watcher = Callable[[Game], None]
OWN_SETTINGS = {
    "depth": int,
    "time-ms": float,
    "nodes": int,
    "seed": int,
    "hash-mb": int,
    "evaluation": str,
    "without": str,
}


@dataclass(frozen=True)
class Entrant:
    """A player's name and settings. Each game gets a fresh player, with a seed of its own."""

    name: str
    settings: Settings = field(default_factory=Settings)

    def player(self, game_name: str, seed: int) -> Player:
        settings = replace(self.settings, seed=self.settings.seed + seed)
        return catalog.new_player(game_name, self.name, settings)


def read_entrant(text: str, settings: Settings) -> Entrant:
    """Read NAME or NAME:KEY=VALUE,KEY=VALUE. What it does not set comes from `settings`."""
    name, _, own = text.partition(":")
    for setting in filter(None, own.split(",")):
        key, _, value = setting.partition("=")
        try:
            change = {key.replace("-", "_"): OWN_SETTINGS[key](value)}
        except (KeyError, ValueError):
            raise InputError(
                f"cannot read {quote(setting)}: write it like depth=2,"
                f" with one of {', '.join(OWN_SETTINGS)}"
            ) from None
        settings = replace(settings, **change)
    return Entrant(name, settings)


class Opening(NamedTuple):
    """Where a pair of games starts, and the seed that its players get."""

    game_name: str
    position: str
    moves: tuple[str, ...]
    seed: int

    def new_game(self) -> Game:
        return catalog.new_game(self.game_name, self.position, self.moves)


class MatchGame(NamedTuple):
    number: int
    first_side: int
    """The side that the first entrant had."""
    game: Game
    points: float
    """What the first entrant earned."""


def random_opening(game_name: str, seed: int, number: int, position: str | None = None) -> Opening:
    """Return a match's opening number `number`: a few random moves, none ending the game."""
    generator = Generator(seed, stream=number)
    game = catalog.new_game(game_name, position, seed=generator.below(2**31))
    for _ in range(game.opening_plies):
        if game.is_over():
            break
        game.play(generator.choice(sorted(game.legal_moves(), key=game.move_text)))
    if game.is_over() and game.ply:
        game.undo()
    moves = tuple(game.move_text(move) for move in game.history())
    return Opening(game_name, game.start, moves, generator.below(2**31))


def play_game(game: Game, players: Sequence[Player], on_move: Watcher | None = None) -> Outcome:
    """Play to the end, with `players[0]` moving for side 0 and `players[1]` for side 1."""
    while (outcome := game.outcome()) is None:
        game.play(players[game.turn].move(game).move)
        if on_move:
            on_move(game)
    return outcome


def play_pair(
    opening: Opening, first: Entrant, second: Entrant, on_move: Watcher | None = None
) -> Iterator[tuple[int, Game, float]]:
    """Play an opening twice: `first` has side 0, and then side 1.

    As each game ends, yield the side that `first` had, the game, and the points `first` earned.
    Both entrants make their players with the opening's game name and seed.
    """
    for side in (0, 1):
        seats = (first, second) if side == 0 else (second, first)
        players = [entrant.player(opening.game_name, opening.seed) for entrant in seats]
        game = opening.new_game()
        yield side, game, play_game(game, players, on_move).points(side)


def play_match(
    game_name: str,
    first: Entrant,
    second: Entrant,
    games: int,
    seed: int = 0,
    on_move: Watcher | None = None,
    position: str | None = None,
) -> Iterator[MatchGame]:
    """Yield the games of a match as they end. The openings set out from `position`, if given."""
    if games < 2 or games % 2:
        raise InputError(f"a match needs an even number of games to swap sides, not {games}")
    for pair in range(games // 2):
        opening = random_opening(game_name, seed, pair, position)
        for side, game, points in play_pair(opening, first, second, on_move):
            yield MatchGame(2 * pair + side + 1, side, game, points)
