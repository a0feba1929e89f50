"""Where our own `mine` stands, and how much of that is its search and how much its evaluation."""

from bench.figures.matches import match

BUDGET = "nodes=5000"
MINE = f"mine:{BUDGET}"
GAMES = 60


def measure() -> dict[str, object]:
    rungs = {
        "Alpha-beta, level 4 (lesson 08)": "alphabeta:depth=4",
        "Quiescent (lesson 10)": f"quiescent:{BUDGET}",
        "Selective (lesson 12)": f"selective:{BUDGET}",
    }
    swaps = {
        "Our loop, with `positional` for `homemade`": f"{MINE},evaluation=positional",
        "`selective`'s search, with `homemade`": f"selective:{BUDGET},evaluation=homemade",
    }
    return {
        "games": GAMES,
        "rungs": [match("chess", MINE, rung, GAMES).row(label) for label, rung in rungs.items()],
        "swaps": [match("chess", swap, MINE, GAMES).row(label) for label, swap in swaps.items()],
    }
