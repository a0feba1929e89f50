"""Overfitting, what the Othello tables learned, Filler's odds, and learned against written."""

from bench.figures import filler_odds
from bench.figures.matches import match
from engine.filler import practice
from engine.learning import error, fit
from engine.othello import patterns
from engine.othello.learned import Learned
from training.othello import HELD_OUT, ROUNDS
from training.othello_errors import held_out_errors

# The first row from a1 to h1, with X to move. Both X squares are empty.
EDGES = (
    "--------",
    "-X------",
    "XX------",
    "-XXXXXX-",
    "-XXXXX--",
    "OXX-----",
    "OO-OOOOX",
    "XXXXXXXX",
)


def overfitting() -> list[dict[str, object]]:
    """Return the errors that `python -m engine learn filler --games N` prints."""
    unseen = practice.held_out(0)
    rows: list[dict[str, object]] = []
    for games in (1, 2, 5, 10, 20, 50, 100, 400):
        seen = practice.examples(0, range(games))
        weights = fit(seen)
        errors = {"Fitted games": error(weights, seen), "Held-out games": error(weights, unseen)}
        rows.append({"Games": games, **{key: round(value, 2) for key, value in errors.items()}})
    return rows


def pattern_rows() -> list[dict[str, object]]:
    return [
        {
            "Pattern": name.capitalize(),
            "Squares": squares,
            "Places": sum(pattern == name for pattern, _ in patterns.GROUPS),
            "Entries": 3 ** len(squares.split()),
        }
        for name, squares in patterns.PATTERNS.items()
    ]


def edge_row(edge: str) -> dict[str, object]:
    number = sum("-XO".index(mark) * 3**digit for digit, mark in enumerate(f"-{edge}-"))
    place = len(patterns.PHASES) * (patterns.STARTS["edge"] + number)
    row: dict[str, object] = {"Edge": f"`{edge}`"}
    for phase in (2, 1, 0):
        discs = (
            patterns.shipped_weights()[place + phase] - patterns.ZERO
        ) / patterns.STEPS_PER_DISC
        row[f"{patterns.PHASES[phase]} empty"] = f"{discs:+z.1f}".replace("-", "\N{MINUS SIGN}")
    return row


def measure() -> dict[str, object]:
    return {
        "overfitting": overfitting(),
        "patterns": pattern_rows(),
        "edges": [edge_row(edge) for edge in EDGES],
        "othello": {
            "weights": len(patterns.shipped_weights()),
            "kilobytes": round(len(patterns.pack(patterns.shipped_weights())) / 1000),
            "games": sum(each.games for each in ROUNDS),
            "held_out": HELD_OUT,
        },
        "errors": held_out_errors(Learned(), 0, HELD_OUT),
        "filler": filler_odds.measure(),
        "matches": [
            match(name, "learned:nodes=5000", "selective:nodes=5000", 200).row(name.title())
            for name in ("filler", "othello")
        ],
    }
