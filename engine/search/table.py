"""The transposition table: what earlier searches found out about positions, by their keys."""

from engine import memory
from engine.scores import AT_LEAST, AT_MOST, EXACT, PROVEN

# A table has a slot for every so many bytes that it is allowed. The slot takes 32 of them.
ENTRY_BYTES = 56
# Where each fact lies among a slot's eight ints. The key fills the first two.
DEPTH, SCORE, BOUND, MOVE, SOLVED, AGE = range(2, 8)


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
        self.slots = bytearray(32 * self.size)  # Each is four words, or eight ints.
        self.keys = memory.words(self.slots)
        self.facts = memory.ints(self.slots)
        self.keys[0] = 1  # Or this empty slot would seem to hold the key 0.
        self.age = 0  # Counts the moves that the table has served.

    def find(self, key: int) -> Entry | None:
        slot = key % self.size
        if self.keys[4 * slot] != key:
            return None
        entry, at = Entry.__new__(Entry), 8 * slot  # Every field is set here.
        entry.key, entry.age = key, self.facts[at + AGE]
        entry.depth, entry.score = self.facts[at + DEPTH], self.facts[at + SCORE]
        entry.bound, entry.move = self.facts[at + BOUND], self.facts[at + MOVE]
        entry.solved = self.facts[at + SOLVED] != 0
        return entry

    def store(self, key: int, depth: int, score: int, bound: int, move: int, solved: bool) -> None:
        slot = key % self.size
        at = 8 * slot
        is_rival = self.keys[4 * slot] != key and self.facts[at + AGE] == self.age
        if is_rival and self.facts[at + DEPTH] > depth + 1:
            return  # What is there cost far more to find, and is still of use.
        self.keys[4 * slot], self.facts[at + AGE] = key, self.age
        self.facts[at + DEPTH], self.facts[at + SCORE] = depth, score
        self.facts[at + BOUND], self.facts[at + MOVE] = bound, move
        self.facts[at + SOLVED] = solved
