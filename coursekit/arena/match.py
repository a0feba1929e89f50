"""A match between two entrants: to its last game, or until a sequential test has its verdict."""

from collections.abc import Callable, Iterable
from contextlib import closing

from coursekit.arena.progress import showing
from coursekit.arena.referee import Pairing, Played
from coursekit.arena.runner import play
from coursekit.arena.score import Score


def play_match(
    pairings: Iterable[Pairing], games: int, jobs: int, score: Score, keep: Callable[[Played], None]
) -> None:
    """Add each game to `score` and give it to `keep`, even if Ctrl+C comes."""
    early: dict[int, Played] = {}
    try:
        with showing(games) as show, closing(play(pairings, jobs)) as finished:
            for played in finished:
                # A test takes the games in their order, or the quick ones would weigh too much.
                early[played.pairing.number if score.test else score.tally.games] = played
                while due := early.pop(score.tally.games, None):
                    keep(due)
                    score.add(due)
                    show(due, score.in_brief())
                    if score.test and score.test.verdict:
                        return
    except KeyboardInterrupt:
        for played in early.values():
            keep(played)
        raise
