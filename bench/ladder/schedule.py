"""Decides who plays whom, and for how long. Nothing here reads a clock, so it always repeats."""

import math
import sys
import zlib
from collections.abc import Iterator, Sequence
from functools import cache

from bench.figures.matches import play
from bench.figures.positions import middlegames
from bench.figures.twins import OrderedEntrant, stand_in
from bench.ladder.records import Record, players, rate
from bench.ladder.roster import ANCHOR, Opponent, rated_as
from engine.game import Game
from engine.match import Entrant

# After a first match that places it roughly, each opponent picks a close rival this often.
ROUNDS = 2
# A budget of nodes is first taken to be worth about this level.
BUDGET_LEVEL = 4
# The rival is the cheapest of this many that are nearest in rating.
RIVALS = 3
# A match gets as many openings as this pays for, at the cost of one move by each player.
EFFORT = 90_000
FEWEST_OPENINGS, MOST_OPENINGS = 3, 50
# A first match is often one-sided, and so says little however long it is.
PLACING_SHARE = 0.5
# Filler's random player is so far below the rest that only a long match can measure the gap.
BRIDGES = {"filler": ("greedy", 3000)}
# In nodes of plain alpha-beta: making any move, and a node of a search that orders its moves.
MOVE_COST, ORDERED_NODE_COST = 800, 3


def own_matches(
    game_name: str, opponents: Sequence[Opponent], quoted: Sequence[Record]
) -> list[Record]:
    """Play the matches that the ladder needs beyond those that the lessons quote."""
    names = list(dict.fromkeys(each.rated_as for each in opponents))
    met = {frozenset(rated_as(game_name, text) for text in players(each)) for each in quoted}
    own: list[Record] = []

    def meet(first: str, second: str, share: float = 1) -> None:
        if first != second and frozenset((first, second)) not in met:
            met.add(frozenset((first, second)))
            own.append(_match(game_name, first, second, share))

    for first, second in _placings(opponents):
        meet(first, second, PLACING_SHARE)
    for _ in range(ROUNDS):
        for name in names:
            elo = {each: round(rated.elo) for each, rated in rate([*quoted, *own]).items()}
            gaps = {each: abs(elo[each] - elo[name]) for each in names if each != name}
            unmet = [each for each in gaps if frozenset((name, each)) not in met]
            if rivals := sorted(unmet, key=gaps.__getitem__)[:RIVALS]:
                meet(name, min(rivals, key=lambda each: _cost(game_name, each)))
    if game_name in BRIDGES:
        rival, games = BRIDGES[game_name]
        bridge = rated_as(game_name, rival), ANCHOR
        own = [each for each in own if set(players(each)) != set(bridge)]
        own.append(_played(game_name, *bridge, games))
    return own


def _placings(opponents: Sequence[Opponent]) -> Iterator[tuple[str, str]]:
    """Join everyone to the anchor, by a match with an earlier opponent that is much like it."""
    placed = {ANCHOR: Entrant(ANCHOR)}
    for opponent in opponents:
        if opponent.rated_as not in placed:
            likeness = {name: _likeness(opponent.entrant, each) for name, each in placed.items()}
            yield opponent.rated_as, max(reversed(likeness), key=likeness.__getitem__)
            placed[opponent.rated_as] = opponent.entrant


def _likeness(one: Entrant, other: Entrant) -> tuple[int, bool]:
    """Best is the level below, and then the same player."""
    level, other_level = (
        each.settings.depth or (BUDGET_LEVEL if each.settings.nodes else 0) for each in (one, other)
    )
    return -abs(level - 1 - other_level), one.name == other.name


def _match(game_name: str, first: str, second: str, share: float) -> Record:
    affordable = EFFORT // (_cost(game_name, first) + _cost(game_name, second))
    games = 2 * math.ceil(share * max(FEWEST_OPENINGS, min(MOST_OPENINGS, affordable)))
    return _played(game_name, first, second, games)


def _played(game_name: str, first: str, second: str, games: int) -> Record:
    # Openings of its own, so that no two of these matches share their luck.
    seed = 1 + zlib.crc32(f"{first} {second}".encode()) % 1_000_000
    match = play(game_name, first, second, games, seed)
    print(f"{game_name}: {first} v {second}: {match.tally().score:.0%} of {games}", file=sys.stderr)
    return match.record()


@cache
def _cost(game_name: str, name: str) -> int:
    """Roughly what one of its moves costs, in nodes of plain alpha-beta."""
    entrant = stand_in(game_name, name)
    games = _samples(game_name)
    nodes = sum(entrant.player(game_name, 0).move(game).nodes for game in games) // len(games)
    ordered = isinstance(entrant, OrderedEntrant) or entrant.player(game_name, 0).has_clock
    return (MOVE_COST + nodes) * (ORDERED_NODE_COST if ordered else 1)


@cache
def _samples(game_name: str) -> list[Game]:
    return middlegames(game_name, count=3, plies=12)
