"""Counts a search's nodes, and interrupts it when its time or its nodes run out."""

from time import perf_counter

from engine.player import Settings

# Reading the time costs as much as several nodes, so it is read only this often.
NODES_BETWEEN_LOOKS = 512


class OutOfTimeError(Exception):
    """Raised in the middle of a search, with the moves of its current line still on the board."""


class Clock:
    """Time runs from when the clock is made, but nothing is interrupted until it is armed."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.started = perf_counter()
        self.armed = False
        self.nodes = 0
        self.next_look = 0

    def elapsed_ms(self) -> float:
        return (perf_counter() - self.started) * 1000

    def arm(self) -> None:
        self.armed, self.next_look = True, self.nodes

    def arm_from_the_start(self) -> None:
        """Arm a new clock. It first looks after the usual gap, which is often enough for a ply."""
        self.armed = True
        self.next_look = min(NODES_BETWEEN_LOOKS, self.settings.nodes or NODES_BETWEEN_LOOKS)

    def tick(self) -> None:
        """Count one node, or raise OutOfTimeError if it may not be searched."""
        if self.nodes >= self.next_look:
            self.look()
        self.nodes += 1

    def look(self) -> None:
        limits = self.settings
        self.next_look = self.nodes + NODES_BETWEEN_LOOKS
        if not self.armed:
            return
        if (
            (limits.nodes and self.nodes >= limits.nodes)
            or (limits.time_ms and self.elapsed_ms() >= limits.time_ms)
            or (limits.stop and limits.stop())
        ):
            raise OutOfTimeError
        if limits.nodes:
            self.next_look = min(self.next_look, limits.nodes)
