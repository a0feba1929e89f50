"""The best few moves, each with its own score and line: what chess programs call MultiPV."""

from collections.abc import Callable
from dataclasses import replace

from engine.game import Game
from engine.player import Choice
from engine.search.clock import Clock, OutOfTimeError
from engine.search.divisible import Divisible
from engine.search.limits import is_final, max_depth, with_a_limit


def rank(
    player: Divisible,
    game: Game,
    moves: list[int],
    count: int,
    report: Callable[[list[Choice]], None],
) -> list[Choice]:
    """Return the best `count` of `moves`, best first, and report them at each depth on the way.

    A search gives only a bound for every move but the best. So the second best takes another
    search, without the best, and so on. If depth 1 is cut short there may be fewer than `count`.
    """
    limits, ply = with_a_limit(player.settings), game.ply
    clock = Clock(limits)
    search = player.new_search(game, clock)
    clock.arm_from_the_start()
    rankings: list[list[Choice]] = []

    def up_to_date(ranking: list[Choice]) -> list[Choice]:
        time_ms = clock.elapsed_ms()
        return [replace(choice, nodes=clock.nodes, time_ms=time_ms) for choice in ranking]

    for depth in range(1, max_depth(game, limits) + 1):
        found: list[Choice] = []
        rest = list(moves)
        try:
            while rest and len(found) < count:
                found.append(search.best(game, rest, depth))
                rest.remove(found[-1].move)
                # A selective search can find more in a later move than it did in an earlier one.
                found.sort(key=lambda choice: -(choice.score or 0))
        except OutOfTimeError:
            game.rewind(ply)
            rankings = rankings or [found or [search.best_so_far(game, moves)]]
            break
        rankings.append(found)
        report(up_to_date(found))
        if all(is_final(game, list(place)) for place in zip(*rankings, strict=True)):
            break
        moves = [choice.move for choice in found] + rest
        clock.arm()  # It looks at once, in case that report was all that was wanted.
    return up_to_date(rankings[-1])
