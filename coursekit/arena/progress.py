"""Shows work going by, on standard error: a bar on a terminal, and every forfeit anywhere."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskID,
    TextColumn,
    TimeElapsedColumn,
)

if TYPE_CHECKING:
    from coursekit.arena.referee import Played


@contextmanager
def progress_bar(total: int) -> Iterator[tuple[Progress, TaskID]]:
    """Inside, SIGTERM counts as Ctrl+C."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    standing = TextColumn("{task.description}", markup=False)
    columns = BarColumn(None), MofNCompleteColumn(), TimeElapsedColumn(), standing
    hidden = not console.is_terminal
    bar = Progress(*columns, console=console, transient=True, refresh_per_second=4, disable=hidden)
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        bar.start()
        yield bar, bar.add_task("", total=total)
    finally:
        if not hidden:  # Stopping a hidden bar would print an empty line.
            bar.stop()
        signal.signal(signal.SIGTERM, handler)


@contextmanager
def showing(games: int) -> "Iterator[Callable[[Played, str], None]]":
    """Give what to call with each game and the standing."""
    with progress_bar(games) as (bar, task):

        def show(played: "Played", standing: str) -> None:
            if played.forfeited is not None:
                bar.console.print(f"Game {played.pairing.number + 1}: {played.outcome.reason}")
            bar.update(task, advance=1, description=standing)

        yield show
