"""Reads the `go` command: what to search, and for how long."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.errors import quote
from engine.player import MAX_DEPTH
from engine.uci import clock

NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate")
KEYWORDS = (*NUMBERS, "searchmoves", "infinite", "ponder")
LARGEST = 2**50
# A selective search may need more plies than a mate has, to see it.
MATE_SLACK = 8


@dataclass
class Go:
    numbers: dict[str, int] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    waits: bool = False
    """Whether the move must be held back until the client says `stop`."""

    def depth(self) -> int | None:
        if "depth" in self.numbers:
            plies = self.numbers["depth"]
        elif "mate" in self.numbers:
            plies = 2 * self.numbers["mate"] + MATE_SLACK
        else:
            return MAX_DEPTH if self.waits else None
        return min(max(plies, 1), MAX_DEPTH)

    def nodes(self) -> int | None:
        return max(self.numbers["nodes"], 1) if "nodes" in self.numbers else None

    def time_ms(self, turn: int, overhead: int) -> float | None:
        """Return the tighter of the move's own time and its share of the mover's clock."""
        numbers, side = self.numbers, "wb"[turn]
        limits: list[float] = [numbers["movetime"]] if "movetime" in numbers else []
        if f"{side}time" in numbers:
            left, increment = numbers[f"{side}time"], numbers.get(f"{side}inc", 0)
            limits.append(clock.budget_ms(left, increment, numbers.get("movestogo"), overhead))
        return min(limits) if limits and not self.waits else None


def read_go(words: list[str], complain: Callable[[str], None]) -> Go:
    """Read what can be read. The client is waiting for a move, so a bad word is only reported."""
    go, keyword = Go(), ""
    for word in words:
        if word in KEYWORDS:
            keyword = word
            go.waits |= word in ("infinite", "ponder")
        elif keyword == "searchmoves":
            go.moves.append(word)
        elif keyword in NUMBERS:
            try:
                go.numbers[keyword] = min(max(int(word), -LARGEST), LARGEST)
            except ValueError:
                complain(f"{keyword} takes a whole number, not {quote(word)}")
            keyword = ""
        else:
            complain(f"go does not take {quote(word)}")
    return go
