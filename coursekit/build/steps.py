"""Cached build steps, run side by side with their progress on standard error."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from coursekit.build.cache import cached, entry


@dataclass(frozen=True)
class Step:
    """One cache entry, and the way to make it. The label tells a waiting user what it is."""

    kind: str
    key: str
    label: str
    make: Callable[[Path], object]

    def folder(self) -> Path:
        """Return the step's output, making it if need be."""
        return cached(self.kind, self.key, self.make)


def run_steps(title: str, steps: Iterable[Step]) -> None:
    """Make the steps that are not yet cached, one to a core. With none to make, print nothing."""
    by_entry = {entry(step.kind, step.key): step for step in steps}
    pending = [step for folder, step in by_entry.items() if not folder.is_dir()]
    if not pending:
        return
    console = Console(stderr=True, highlight=False, markup=False)
    progress = Progress(
        TextColumn(title),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}"),
        console=console,
        redirect_stdout=False,
    )
    bar = progress.add_task("", total=len(pending))

    def run(step: Step) -> None:
        progress.update(bar, description=step.label)
        if not console.is_terminal:
            console.print(f"{title}: {step.label}", soft_wrap=True)
        step.folder()
        progress.advance(bar)

    pool = ThreadPoolExecutor(max_workers=os.cpu_count())
    try:
        if console.is_terminal:
            progress.start()
        for finished in as_completed([pool.submit(run, step) for step in pending]):
            finished.result()
        progress.update(bar, description="")
    finally:
        pool.shutdown(cancel_futures=True)
        if console.is_terminal:
            progress.stop()
