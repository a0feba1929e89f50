"""Lets the engine download its data files, which are left out of the wheel."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol


class DownloadError(Exception):
    """A file did not arrive whole. Another try may do better."""


class Download(Protocol):
    """What the worker's script hands back: a file's bytes, or why there are none."""

    def to_bytes(self) -> bytes: ...


def fetch_with(download: Callable[[str], Download | str]) -> None:
    """Have the engine call `download` for each file that it needs."""

    def fetch(name: str) -> bytes:
        arrived = download(name)
        if isinstance(arrived, str):
            raise DownloadError(arrived)
        return arrived.to_bytes()

    # If a reader's edits break this import, the call that needs the module will say so.
    with suppress(Exception):
        vars(importlib.import_module("engine.datafiles"))["fetch"] = fetch
