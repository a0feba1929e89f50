"""Shows games going by, on standard error: a bar on a terminal, and every forfeit anywhere."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from coursekit.arena.referee import Played


@contextmanager
def showing(games: int) -> Iterator[Callable[[Played, str], None]]:
    """Give what to call with each game and the standing. Inside, SIGTERM counts as Ctrl+C."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    standing = TextColumn("{task.description}", markup=False)
    columns = BarColumn(None), MofNCompleteColumn(), TimeElapsedColumn(), standing
    hidden = not console.is_terminal
    bar = Progress(*columns, console=console, transient=True, refresh_per_second=4, disable=hidden)
    task = bar.add_task("", total=games)

    def show(played: Played, standing: str) -> None:
        if played.forfeited is not None:
            console.print(f"Game {played.pairing.number + 1}: {played.outcome.reason}")
        bar.update(task, advance=1, description=standing)

    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        bar.start()
        yield show
    finally:
        if not hidden:  # Stopping a hidden bar would print an empty line.
            bar.stop()
        signal.signal(signal.SIGTERM, handler)
