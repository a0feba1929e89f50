"""How unfair Filler boards are, and whether the odds given for them come true."""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from typing import NamedTuple

from engine import catalog
from engine.filler import odds, weights
from engine.filler.game import Filler
from engine.match import play_game
from engine.player import Settings

# Boards from 0 up are unseen: training deals its own from beyond `odds.BOARDS`.
BOARDS = 500
NODES = 10_000
BINS = 10


class Trial(NamedTuple):
    chance: float
    points: float
    """What player 1 then earned, with the learned player on both sides."""


def trial(board: int) -> Trial:
    game = Filler(Filler.deal(board))
    chance = odds.win_chance(game)
    settings = Settings(board, nodes=NODES, hash_mb=1)
    players = [catalog.new_player("filler", "learned", settings) for _ in game.sides]
    return Trial(chance, play_game(game, players).points(0))


def trials(boards: int = BOARDS) -> list[Trial]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(trial, range(boards), chunksize=20))


def binned(played: list[Trial]) -> list[list[Trial]]:
    return [
        [each for each in played if min(int(each.chance * BINS), BINS - 1) == number]
        for number in range(BINS)
    ]


def spread(played: list[Trial]) -> list[dict[str, object]]:
    """Return the rows of a histogram of player 1's chance."""
    step = 100 // BINS
    return [
        {"Player 1's chance (%)": f"{step * n}\N{EN DASH}{step * (n + 1)}", "Boards": len(group)}
        for n, group in enumerate(binned(played))
    ]


def calibration(played: list[Trial]) -> list[dict[str, object]]:
    """Return, for boards with similar odds, what was predicted and what happened."""
    return [
        {
            "Predicted (%)": round(100 * fmean(each.chance for each in group), 1),
            "Scored (%)": round(100 * fmean(each.points for each in group), 1),
            "Boards": len(group),
        }
        for group in binned(played)
        if group
    ]


def summary(played: list[Trial]) -> dict[str, float]:
    """Return Brier scores (the mean squared miss: lower is better), and shares of the boards."""
    base_rate = fmean(each.points for each in played)
    fair = [each for each in played if abs(each.chance - 0.5) <= odds.FAIR]
    values = {
        "boards": len(played),
        "nodes": NODES,
        "first_player": base_rate,
        "brier": fmean((each.chance - each.points) ** 2 for each in played),
        "brier_first": fmean((1 - each.points) ** 2 for each in played),
        "brier_base_rate": fmean((base_rate - each.points) ** 2 for each in played),
        "lopsided": fmean(abs(each.chance - 0.5) > 0.3 for each in played),
        "fair": len(fair) / len(played),
        "fair_first_player": fmean(each.points for each in fair),
    }
    return {key: round(value, 4) for key, value in values.items()}


def weight_rows() -> list[dict[str, object]]:
    """Return the shipped weights, in cells, by the number of cells that are contested."""
    headings = [f"{stage} contested" for stage in weights.STAGES]
    return [
        {"Feature": name, **{h: f"{w / 100:.2f}" for h, w in zip(headings, row, strict=True)}}
        for name, row in zip(weights.FEATURE_NAMES, weights.shipped().by_feature, strict=True)
    ]


def measure() -> dict[str, object]:
    played = trials()
    return {
        "spread": spread(played),
        "calibration": calibration(played),
        "summary": summary(played),
        "weights": weight_rows(),
    }
