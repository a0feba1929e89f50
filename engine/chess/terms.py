"""The things that the positional evaluation counts, and where each lies in its list of weights."""

SIZES = {
    "MATERIAL": 6,  # By kind.
    "PLACEMENT": 2 * 6 * 64,  # By whether the kings are on opposite wings, kind and square.
    "MOBILITY": 5 * 28,  # By kind, and how many safe squares the piece reaches.
    "BISHOP_PAIR": 1,
    "OPEN_FILE": 6 * 4,  # By kind, and which sides have a pawn on its file.
    "ISOLATED": 1,
    "DOUBLED": 1,
    "CONNECTED": 8,  # By rank, for a pawn with a friend beside it or guarding it.
    "PASSED": 2 * 8,  # By whether it is blocked, and rank.
    "OWN_KING_DISTANCE": 8,  # By the passed pawn's rank.
    "ENEMY_KING_DISTANCE": 8,
    "SHELTER": 2,  # Pawns one rank and two ranks in front of the king.
    "KING_ZONE": 5,  # By kind: squares attacked beside the enemy king.
    "KING_ATTACKERS": 2 * 8,  # By whether there is a queen, and how many pieces take part.
    "SAFE_CHECK": 5,  # By kind.
    "THREAT": 2 * 4 * 5,  # By whose move it is, kind of attacker, and kind of victim.
    "TO_MOVE": 1,
}


def offset(name: str) -> int:
    """Return the index of a term's first weight."""
    names = list(SIZES)
    return sum(SIZES[earlier] for earlier in names[: names.index(name)])


COUNT = sum(SIZES.values())
