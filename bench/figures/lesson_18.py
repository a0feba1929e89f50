"""Where our own `mine` stands, and how much of that is its search and how much its evaluation."""

from bench.figures.matches import match, play

RUNGS = {
    "Alpha-beta, level 4 (lesson 08)": "alphabeta:depth=4",
    "Quiescent (lesson 10)": "quiescent:nodes=5000",
    "Selective (lesson 12)": "selective:nodes=5000",
}
SWAPS = {
    "Our loop, lesson 12's evaluation": "mine:nodes=1000,evaluation=positional",
    "Lesson 12's search, our evaluation": "selective:nodes=1000,evaluation=homemade",
}


def measure() -> dict[str, object]:
    return {
        "rungs": [
            match("chess", "mine:nodes=5000", rung, 40).row(label) for label, rung in RUNGS.items()
        ],
        "swaps": [
            play("chess", swap, "mine:nodes=1000", 100).row(label) for label, swap in SWAPS.items()
        ],
    }
