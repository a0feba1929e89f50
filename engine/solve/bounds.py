"""A solver's table: for each position, two numbers between which its true value must lie."""

from engine import memory

NO_MOVE = 0xFFFF
# Further from 0 than any value. It is added to each bound, to store it without a sign.
UNBOUNDED = 1000
# An entry is three words: two that name the position, and one of four 16-bit facts.
ENTRY, PAIR = 3, 6
PAIR_BYTES = 8 * PAIR
EVERY_BIT = 0xFFFF_FFFF_FFFF_FFFF
# Multiplying by a large odd number stirs every bit of a name into the upper half.
STIR_FIRST, STIR_SECOND = 0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F


class Bounds:
    """Entries come in pairs: one keeps whatever cost the most to find, the other the newest."""

    def __init__(self, size_in_bytes: int) -> None:
        self.pairs = max(1, size_in_bytes // PAIR_BYTES)
        self.block = bytearray(self.pairs * PAIR_BYTES)
        self.words = memory.words(self.block)
        self.lower, self.upper, self.move = -UNBOUNDED, UNBOUNDED, NO_MOVE

    def place(self, first: int, second: int) -> int:
        """Return where a position's entry is, or else where its pair starts."""
        stirred = (first ^ first >> 32) * STIR_FIRST + (second ^ second >> 32) * STIR_SECOND
        start = PAIR * (((stirred & EVERY_BIT) >> 32) * self.pairs >> 32)
        return start + ENTRY if self.holds(start + ENTRY, first, second) else start

    def holds(self, at: int, first: int, second: int) -> bool:
        return self.words[at] == first and self.words[at + 1] == second and self.words[at + 2] != 0

    def look_up(self, first: int, second: int) -> int:
        """Set `lower`, `upper` and `move` to what is known of a position, and return its place."""
        at = self.place(first, second)
        if self.holds(at, first, second):
            facts = self.words[at + 2]
            self.lower, self.upper = facts & 0xFFFF, facts >> 16 & 0xFFFF
            self.lower, self.upper = self.lower - UNBOUNDED, self.upper - UNBOUNDED
            self.move = facts >> 32 & 0xFFFF
        else:
            self.lower, self.upper, self.move = -UNBOUNDED, UNBOUNDED, NO_MOVE
        return at

    def note(self, first: int, second: int, bound: int, target: int, move: int, cost: int) -> None:
        """Add an answer: a lower bound if it reaches `target`, and otherwise an upper one."""
        at = self.look_up(first, second)
        if not self.holds(at, first, second) and self.words[at + 2] >> 48 > cost:
            at += ENTRY
        if bound >= target:
            self.lower, self.move = max(self.lower, bound), move
        else:
            self.upper = min(self.upper, bound)
        facts = cost << 16 | self.move
        facts = facts << 16 | self.upper + UNBOUNDED
        self.words[at], self.words[at + 1] = first, second
        self.words[at + 2] = facts << 16 | self.lower + UNBOUNDED
