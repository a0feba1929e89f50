"""Measures how well the two Othello evaluations foresee the results of unseen games."""

from math import sqrt
from statistics import fmean

from engine.othello.learned import Learned
from engine.othello.strong import Strong
from training.othello_games import RANDOM_OPENING, SelfPlay, empty_squares, rewind

STAGES = (range(41, 51), range(31, 41), range(21, 31), range(11, 21), range(3, 11))
DEPTH = 4


def held_out_errors(learned: Learned, seed: int, games: int) -> list[dict[str, object]]:
    """Return the root mean square error in discs, by stage of the game.

    Training numbers its games from 0 up, and these from -1 down. The written evaluation plays
    them, so any advantage of knowing the players' habits goes to it.
    """
    strong = Strong()
    squared: dict[int, list[tuple[float, float]]] = {empty: [] for empty in range(65)}
    for game, _ in SelfPlay(seed, DEPTH, random_percent=0).games(range(-games, 0)):
        margin, last_turn = game.margin(), game.turn
        for ply in rewind(game):
            if ply >= RANDOM_OPENING:
                result = margin if game.turn == last_turn else -margin
                written, fitted = strong.score(game) / 100, learned.score(game) / 100
                squared[empty_squares(game)].append(
                    ((written - result) ** 2, (fitted - result) ** 2)
                )
    rows: list[dict[str, object]] = []
    for stage in STAGES:
        columns = zip(*(pair for empty in stage for pair in squared[empty]), strict=True)
        written, fitted = (round(sqrt(fmean(column)), 1) for column in columns)
        label = f"{stage[-1]} to {stage[0]}"
        rows.append({"Empty squares": label, "Written": written, "Learned": fitted})
    return rows
