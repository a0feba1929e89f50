"""Shares work among the cores, behind a progress bar.

Seed each game by its number, never by its process, so that the cores do not change the result.
"""

import signal
from collections.abc import Callable, Iterable, Sequence
from multiprocessing import Pool
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Result = TypeVar("Result")


def with_progress(label: str, steps: Iterable[Job], total: int) -> Iterable[Job]:
    return track(steps, label, total, console=Console(stderr=True), refresh_per_second=2)


def spread(label: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """Return `work(job)` for each job, in order. Seed by the job, and the cores cannot matter."""
    # Ctrl-C is for the parent, which stops the workers as it leaves the block.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        return list(with_progress(label, pool.imap(work, jobs), len(jobs)))
