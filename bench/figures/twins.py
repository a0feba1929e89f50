"""Players that differ in name or in cost, but choose the same move in every position."""

from dataclasses import replace
from functools import cache

from bench.figures.ordered import OrderedPlayer
from coursekit.checking.fingerprint import DEPTH, positions
from coursekit.model.errors import CourseError
from engine import catalog
from engine.match import Entrant, read_entrant
from engine.player import Player, Settings

# From this depth on, alpha-beta plays chess much sooner with its moves ordered.
ORDERED_FROM = 5


class OrderedEntrant(Entrant):
    def player(self, game_name: str, seed: int) -> Player:
        return OrderedPlayer(replace(self.settings, seed=self.settings.seed + seed))


def text_of(entrant: Entrant) -> str:
    """Write an entrant as `read_entrant` reads it."""
    keys = ("depth", "nodes", "evaluation", "without", "seed")
    own = [f"{key}={value}" for key in keys if (value := getattr(entrant.settings, key))]
    return f"{entrant.name}:{','.join(own)}".rstrip(":")


@cache
def twin(game_name: str, text: str) -> str:
    """Return the quickest player in this checkpoint that plays as `text` does: often itself."""
    entrant = read_entrant(text, Settings())
    name, settings = entrant.name, entrant.settings
    present = [kind.name for kind in catalog.player_types(game_name)]
    if name == "greedy" and "alphabeta" in present:
        name, settings = "minimax", replace(settings, depth=1)
    if name in ("minimax", "classic") and settings.depth and "alphabeta" in present:
        # Alpha-beta only skips moves that minimax would have turned down.
        usual = "classic" if name == "classic" else catalog.new_evaluation(game_name).name
        name, settings = "alphabeta", replace(settings, evaluation=settings.evaluation or usual)
    if name == "alphabeta":
        from engine.players.alphabeta import EVALUATIONS

        if settings.evaluation == catalog.preferred_evaluation(game_name, None, EVALUATIONS).name:
            settings = replace(settings, evaluation=None)
    if name == "quiescent" and game_name in ("othello", "filler") and not settings.without:
        name = "deepening"  # These games have no captures to play out.
    if name == "solver" and settings.depth and not settings.nodes:
        # Given only a depth, it never solves.
        name = "learned" if "learned" in present else "selective"
    return text_of(Entrant(name, settings))


def stand_in(game_name: str, text: str) -> Entrant:
    """Return the entrant that plays the games of `text`."""
    entrant = read_entrant(twin(game_name, text), Settings())
    deep = (entrant.settings.depth or 0) >= ORDERED_FROM
    can_order = any(kind.has_clock for kind in catalog.player_types(game_name))
    if (game_name, entrant.name) == ("chess", "alphabeta") and deep and can_order:
        return OrderedEntrant(entrant.name, entrant.settings)
    return entrant


@cache
def confirm(game_name: str, text: str) -> None:
    """Refuse to go on if a player and its stand-in part ways on the signatures' positions."""
    itself, other = read_entrant(text, Settings()), stand_in(game_name, text)
    if other != itself and _answers(game_name, itself) != _answers(game_name, other):
        raise CourseError(
            f"in {game_name}, {text} no longer plays as its twin does: mend bench/figures/twins.py"
        )


def _answers(game_name: str, entrant: Entrant) -> list[tuple[int, int | None]]:
    depth = entrant.settings.depth and min(entrant.settings.depth, DEPTH)
    player = replace(entrant, settings=replace(entrant.settings, depth=depth)).player(game_name, 0)
    return [(choice.move, choice.score) for choice in map(player.move, positions(game_name))]
