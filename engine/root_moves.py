"""What a player makes of every legal move. Each is searched alone, so no score is only a bound."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from engine import catalog
from engine.evaluation import Evaluation
from engine.game import Game
from engine.player import Choice, Player, Settings
from engine.scores import proven_result

if TYPE_CHECKING:  # These arrive in lesson 09.
    from engine.search.clock import Clock
    from engine.search.search import Search


@runtime_checkable
class Judging(Protocol):
    """A player that names the evaluations that it prefers."""

    evaluations: tuple[str, ...]


@runtime_checkable
class Searching(Protocol):
    """A player that can hand over its search, to be run on one move at a time."""

    settings: Settings

    def new_search(self, game: Game, clock: "Clock") -> "Search": ...


def evaluation_of(player: Player, game: Game) -> Evaluation:
    """Return the one that was asked for, or that the player names or is named after."""
    simplest = [kind.name for kind in catalog.evaluation_types(game.name)[:1]]
    usual = player.evaluations if isinstance(player, Judging) else (player.name, *simplest)
    return catalog.preferred_evaluation(game.name, player.settings.evaluation, usual)


def score_each(player: Player, game: Game) -> list[Choice]:
    """Return a choice for each move of an unfinished game, best first. Its nodes omit the root."""
    found = by_deepening(player, game) if isinstance(player, Searching) else by_asking(player, game)
    found = [replace(choice, pv=choice.pv or (choice.move,)) for choice in found]
    return sorted(found, key=lambda choice: (choice.score is None, -(choice.score or 0)))


def by_deepening(player: Searching, game: Game) -> list[Choice]:
    """Take every move one ply deeper at a time, and keep the last depth that they all finish."""
    from engine.search.clock import Clock, OutOfTimeError
    from engine.search.limits import is_final, max_depth, with_a_limit

    limits, ply = with_a_limit(player.settings), game.ply
    clock = Clock(limits)
    search = player.new_search(game, clock)
    rounds: list[list[Choice]] = []
    nodes = dict.fromkeys(game.legal_moves(), 0)
    with suppress(OutOfTimeError):
        for depth in range(1, max_depth(game, limits) + 1):
            found = []
            for move in nodes:
                before = clock.nodes
                choice = search.best(game, [move], depth)
                nodes[move] += clock.nodes - before - 1
                found.append(replace(choice, nodes=nodes[move]))
            rounds.append(found)
            if all(is_final(game, list(choices)) for choices in zip(*rounds, strict=True)):
                break
            clock.arm()
    game.rewind(ply)
    return rounds[-1]


def by_asking(player: Player, game: Game) -> list[Choice]:
    """Score the moves of a player that offers only `choose`, as far as that can be trusted."""
    own, moves = player.move(game), game.legal_moves()
    if own.score is not None:
        if found := one_at_a_time(player, game):
            return found
        if own.depth == 1 or (player.has_depth and own.depth):
            found = [by_reply(player, game, move, own.depth) for move in moves]
            scores = [choice.score for choice in found if choice.score is not None]
            if max(scores, default=None) == own.score:  # Or else this is not how it searches.
                return sorted(found, key=lambda choice: choice.move != own.move)
    return [own] + [Choice(move) for move in moves if move != own.move]


def one_at_a_time(player: Player, game: Game) -> list[Choice]:
    """Ask about each move through `settings.root_moves`. Return none if the player ignores that."""
    found = []
    for move in game.legal_moves():
        choice = type(player)(replace(player.settings, root_moves=(move,))).move(game)
        if choice.move != move:
            return []
        found.append(replace(choice, nodes=max(0, choice.nodes - 1)))
    return found


def by_reply(player: Player, game: Game, move: int, depth: int) -> Choice:
    """Score a move by what the same player, looking one ply less far, makes of the other side."""
    game.play(move)
    try:
        if game.is_over():
            return Choice(move, -game.final_score(1), depth, nodes=1, exact=True)
        if depth == 1:
            return Choice(move, -evaluation_of(player, game).score(game), depth, nodes=1)
        reply = type(player)(replace(player.settings, depth=depth - 1)).move(game)
        if reply.score is None:
            return Choice(move)
        line = reply.pv or by_reply(player, game, reply.move, depth - 1).pv or (reply.move,)
        # The end of the game is one ply further from the root than from here.
        further = (1 if reply.score > 0 else -1) if proven_result(reply.score) else 0
        score = further - reply.score
        return Choice(move, score, depth, reply.nodes, pv=(move, *line), exact=reply.exact)
    finally:
        game.undo()
