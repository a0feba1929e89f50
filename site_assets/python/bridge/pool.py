"""A worker's side of the pool. Unlike the rest of the bridge, it keeps state between calls.

`prepare` sets up a position. Then comes either `search`, or `begin` and any number of `judge`,
with `goes_deeper` after each depth.
Every lesson gets this file, so each function imports the parts that early lessons lack.
"""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from engine.catalog import has_module, new_game, new_player
from engine.errors import InputError
from engine.game import Game
from engine.player import Choice, Player, Settings
from engine.scores import INFINITY, PROVEN

from . import progress, searches

if TYPE_CHECKING:
    from engine.search.share import Share

Json = dict[str, Any]


@dataclass
class Job:
    """What this worker is working on."""

    board: Game
    player: Player
    purpose: object
    share: "Share | None" = None


_jobs: list[Job] = []


def prepare(
    game: str,
    start: str | None = None,
    moves: Sequence[str] = (),
    player: str | None = None,
    seed: int = 0,
    depth: int | None = None,
    time_ms: float | None = None,
    evaluation: str | None = None,
    nodes: int | None = None,
) -> None:
    """Set up a position, and load all that searching it needs.

    A search on the clock keeps the last one's player, and so its table. A search to a depth
    or a number of nodes gets a new one, so that its answer does not depend on earlier questions.
    """
    board = new_game(game, start, moves)
    settings = Settings(seed=seed, depth=depth, time_ms=time_ms, nodes=nodes, evaluation=evaluation)
    chooser, purpose = new_player(game, player, settings), (game, player, evaluation)
    on_the_clock = chooser.has_clock and (time_ms or not (depth or nodes))
    if _jobs and _jobs[0].purpose == purpose and on_the_clock:
        chooser = _jobs[0].player
        chooser.settings = settings
    _jobs[:] = [Job(board, chooser, purpose)]  # The old table goes before a new one is made.
    searches.load(game, chooser)
    chooser.prepare()
    if has_module("engine.pool"):  # The clock is running by the time that these are used.
        importlib.import_module("engine.pool")
        importlib.import_module("engine.search.share")


def plan(question: Json, only: Sequence[str] | None, workers: int, ready: int) -> Json | None:
    """Prepare, and deal the moves, or `only` those. There is no plan without a legal move."""
    prepare(**question)
    board, player = _jobs[0].board, _jobs[0].player
    legal = board.legal_moves()
    moves = legal if only is None else list(dict.fromkeys(map(board.parse_move, only)))
    if not moves:
        return None
    if len(moves) < len(legal) and not player.has_clock:
        raise InputError(f"the {player.name} player cannot keep to some of the legal moves")
    if workers == 1 or len(moves) == 1 or not player.has_clock or not has_module("engine.pool"):
        return {"inRounds": False, "shares": [moves], "divisible": False}

    from engine.players.searching import root_moves
    from engine.pool import split
    from engine.search.divisible import Divisible
    from engine.search.limits import with_a_limit

    order = root_moves(board, replace(player.settings, root_moves=tuple(moves)))
    order.sort(key=board.promise, reverse=True)
    in_rounds = isinstance(player, Divisible) and player.can_divide(board)
    hands = workers if in_rounds else ready  # Only a search in rounds can be joined late.
    shares = split(list(order), hands)
    dealt = sorted(move for share in shares for move in share)
    if dealt != sorted(order) or len(shares) > hands or not all(shares):
        raise ValueError("split must deal each move once, in at most one share for each worker")
    return {
        "inRounds": in_rounds,
        "divisible": True,
        "shares": shares,
        "order": order,
        "names": {move: board.notation(move) for move in order},
        "timeMs": with_a_limit(player.settings).time_ms,
    }


def _describe(choice: Choice) -> Json:
    """A choice as a board shows it, and under `raw` as `merge` takes it back."""
    raw = {name: getattr(choice, name) for name in ("move", "score", "depth", "nodes", "exact")}
    return {**searches.describe(_jobs[0].board, choice), "raw": {**raw, "pv": choice.pv}}


def search(moves: Sequence[int]) -> Json:
    """Let the player search a whole share by itself, and report each depth that it finishes."""
    job = _jobs[0]
    job.player.settings = replace(
        job.player.settings,
        root_moves=tuple(moves),
        report=lambda choice: progress.report(_describe(choice)),
    )
    return _describe(job.player.move(job.board))


def begin(time_ms: float | None) -> None:
    """Join a search in rounds that has this long left to run."""
    from engine.search.divisible import Divisible
    from engine.search.share import Share

    job = _jobs[0]
    assert isinstance(job.player, Divisible)
    job.player.settings = replace(job.player.settings, time_ms=time_ms)
    job.share = Share(job.player, job.board)


def judge(places: Sequence[tuple[int, int]], depth: int, alpha: int | None) -> Json:
    """Give a verdict on each move, or on the first few if time runs out."""
    board, share = _jobs[0].board, _jobs[0].share
    assert share is not None
    before, verdicts = share.search.clock.nodes, []
    for found in share.judge(dict(places), depth, -INFINITY if alpha is None else alpha):
        # For the merge, a beaten move must lose to its bound, and must not pass for a win.
        score = min(found.score, PROVEN) - 1 if found.beaten else found.score
        choice = Choice(found.move, score, depth, found.nodes, 0, found.pv, found.exact)
        verdicts.append(
            {
                "raw": {**found._asdict(), "score": score, "depth": depth},
                "bound": found.score,
                "shown": None if found.beaten else searches.describe(board, choice),
            }
        )
    return {"verdicts": verdicts, "nodes": share.search.clock.nodes - before}


def _read(raw: Json) -> Choice:
    line = tuple(raw["pv"])
    return Choice(raw["move"], raw["score"], raw["depth"], raw["nodes"], 0, line, raw["exact"])


def goes_deeper(bests: Sequence[Json]) -> bool:
    """Say whether a lone player would go on, having found these at depths 1, 2, 3 and so on."""
    from engine.search.limits import is_final, max_depth

    job, choices = _jobs[0], [_read(raw) for raw in bests]
    depth_left = len(choices) < max_depth(job.board, job.player.settings)
    return depth_left and not is_final(job.board, choices)


def unsearched(move: int) -> Json:
    """Make a choice of a move, when time ran out before any move had a verdict."""
    job = _jobs[0]
    if job.share is None:  # This worker has taken the place of one that died.
        begin(None)
    assert job.share is not None
    return _describe(job.share.search.best_so_far(job.board, [move]))


def merge(reports: Sequence[Sequence[Json]]) -> Json:
    """Make one choice of the shares' reports."""
    from engine import pool
    from engine.search.divisible import Divisible

    job, choices = _jobs[0], [[_read(raw) for raw in report] for report in reports]
    if all(report[-1].depth for report in choices):
        merged = pool.merge(choices)
    else:
        # Some share did not finish depth 1. If it has no line either, it finished no move.
        firsts = [report[-1] if pool.is_proven(report[-1]) else report[0] for report in choices]
        best = max(firsts, key=lambda choice: (bool(choice.pv), pool.score_of(choice)))
        merged = replace(best, depth=0, exact=False)
    if job.share and isinstance(job.player, Divisible):
        spent = job.share.search.clock.elapsed_ms()
        merged = job.player.finish(job.board, replace(merged, time_ms=spent))
    return _describe(merged)
