"""A benchmark's player, which is declared long before it is installed or compiled."""

from coursekit.arena.seat import Entrant


class Contender:
    """A program and its settings. Its `repr` is part of a match's terms."""

    counts_nodes = True

    def identity(self) -> str:
        """Get the program ready, and return a text that changes whenever the program does."""
        raise NotImplementedError

    def title(self) -> str:
        """Name an outside program with its version and level. It may quote `facts`, as `{key}`."""
        return ""

    def facts(self) -> dict[str, float]:
        """Return what only the installed program can tell, to be recorded with the result."""
        return {}

    def entrant(self, time_ms: float) -> Entrant:
        """Mere slowness shows in the recorded times, so leave it the default patience."""
        raise NotImplementedError
