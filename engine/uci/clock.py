"""Decides how much of the clock one move may spend."""

# With no time control ahead, plan as if this many moves were always left.
HORIZON = 30
# However generous the increment, it only arrives after the move.
LARGEST_SHARE = 0.6


def budget_ms(left: int, increment: int, moves_to_go: int | None, overhead: int) -> float:
    """Return the time to think, which is 0 when there is none to spare.

    Each move also costs an `overhead` that the search cannot see, on its way to the client.
    That is set aside for every move ahead, so that a long game still finds some time left.
    """
    moves = min(moves_to_go, HORIZON) if moves_to_go and moves_to_go > 0 else HORIZON
    to_spend = left + (moves - 1) * increment - (moves + 1) * overhead
    return max(0, min(to_spend / moves, (left - overhead) * LARGEST_SHARE))
