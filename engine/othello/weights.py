"""What each feature of the strong evaluation is worth, in hundredths of a disc.

`python -m training othello-strong` fits this table to the results of self-play.
"""

# Each row has a weight for each of these numbers of empty squares. In between, they are blended.
PHASES = (48, 36, 24, 12, 0)
WEIGHTS = {
    "mobility": (9, -10, 17, 45, 41),
    "safe mobility": (18, 67, 38, 12, 14),
    "frontier": (-42, -116, -77, -64, -72),
    "room": (26, 43, 19, -35, -150),
    "stable discs": (324, 147, 94, 121, 71),
    "corners": (1841, 1647, 1167, 452, -13),
    "corners on offer": (139, 860, 849, 558, 191),
    "corners at risk": (-143, -492, -534, -341, -49),
    "X squares": (-1481, -839, -504, -99, 59),
    "C squares": (-282, -165, 38, 98, -109),
    "lone C squares": (-349, -372, -377, -370, 273),
    "edge discs": (181, 117, 45, -48, -17),
    "centre discs": (71, 12, 14, 3, -7),
    "discs": (-85, 3, -13, -3, 35),
    "parity": (-117, 132, 96, 169, 152),
    "the move": (-116, -170, -154, -155, -13),
}


def shares(empty: int) -> list[float]:
    """Return how much each phase counts with this many empty squares. The shares add up to 1."""
    spacing = PHASES[0] - PHASES[1]
    return [max(0.0, 1 - abs(min(empty, PHASES[0]) - phase) / spacing) for phase in PHASES]


def blend(row: tuple[int, ...], empty: int) -> int:
    """Return a feature's weight with this many empty squares."""
    return round(sum(share * weight for share, weight in zip(shares(empty), row, strict=True)))
