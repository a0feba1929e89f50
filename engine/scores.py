"""The scale on which positions are scored, always for the side to move."""

# A finished game scores WIN for each point of its margin, less one for each ply that it takes
# to get there: a bigger win beats a smaller one, and then a quicker win beats a slower one.
WIN = 100_000
INFINITY = 1_000 * WIN
# No search looks further ahead than this.
MAX_PLY = 128
# Evaluations stay well below this, so a score beyond it comes from a finished game.
PROVEN = WIN - 1_000
# What a score from alpha-beta (lesson 08) says about the true one.
EXACT, AT_LEAST, AT_MOST = range(3)


def proven_result(score: int) -> tuple[int, int] | None:
    """Return the margin and the plies to go if `score` is a finished game's, else None."""
    if abs(score) < PROVEN:
        return None
    margin = round(abs(score) / WIN)
    return (margin if score > 0 else -margin), margin * WIN - abs(score)
