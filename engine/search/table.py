"""The transposition table: what earlier searches found out about positions, by their keys."""

from engine.scores import AT_LEAST, AT_MOST, EXACT, PROVEN

# Compiled, an entry and the pointer to it take this much. Interpreted, several times as much.
ENTRY_BYTES = 56


def bound_of(score: int, alpha: int, beta: int) -> int:
    """Return EXACT, AT_LEAST or AT_MOST, for a score that was searched with this window."""
    if score >= beta:
        return AT_LEAST
    return AT_MOST if score <= alpha else EXACT


def settles(bound: int, score: int, alpha: int, beta: int) -> bool:
    """Say whether a score with this bound is all that a search with this window needs to know."""
    if bound == AT_LEAST:
        return score >= beta
    return score <= alpha if bound == AT_MOST else True


def recount(score: int, plies: int) -> int:
    """Return a score as it would be if the ending that it foresees were `plies` further off.

    `plies` is negative to bring the ending nearer. A score below PROVEN in size is unchanged.
    """
    if score >= PROVEN:
        return score - plies
    return score + plies if score <= -PROVEN else score


class Entry:
    def __init__(self) -> None:
        self.key = 0
        self.depth = 0
        self.score = 0  # With an ending counted from this position, not from the root.
        self.bound = EXACT
        self.move = 0
        self.solved = False  # Whether the score rests on finished games alone.
        self.age = 0


class Table:
    """A fixed number of slots. A key belongs in one of them, which many other keys share."""

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self.size = megabytes * 2**20 // ENTRY_BYTES
        self.slots: list[Entry | None] = [None] * self.size
        self.age = 0  # Counts the moves that the table has served.

    def find(self, key: int) -> Entry | None:
        entry = self.slots[key % self.size]
        return entry if entry is not None and entry.key == key else None

    def store(self, key: int, depth: int, score: int, bound: int, move: int, solved: bool) -> None:
        entry = self.slots[key % self.size]
        if entry is None:
            entry = self.slots[key % self.size] = Entry()
        elif entry.key != key and entry.age == self.age and entry.depth > depth + 1:
            return  # What is there cost far more to find, and is still of use.
        entry.key, entry.depth, entry.age = key, depth, self.age
        entry.score, entry.bound, entry.move, entry.solved = score, bound, move, solved
