"""The greedy player against those before it."""

from bench.figures.matches import match


def measure() -> dict[str, object]:
    against_hash = match("chess", "greedy", "hash", 400)
    return {
        "matches": [match("chess", "greedy", "random", 400).row(), against_hash.row()],
        "endings": against_hash.endings(),
    }
