"""Fetches the rest of the standard library, when a reader's code first imports from it."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import FrameType

from . import edits
from .data import Download, DownloadError

ARCHIVE = "/lib/library.zip"


class Fetcher:
    """The last finder to be asked, so it hears only of modules that the worker lacks."""

    def __init__(self, download: Callable[[], Download | str]) -> None:
        self.download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # The library itself often tries for a module that it can do without.
        if name.partition(".")[0] not in sys.stdlib_module_names or not _engine_is_asking():
            return None
        arrived = self.download()
        if isinstance(arrived, str):
            raise DownloadError(arrived)
        Path(ARCHIVE).write_bytes(arrived.to_bytes())
        sys.meta_path.remove(self)
        sys.meta_path.append(Rest())
        return Rest().find_spec(name)


class Rest:
    """Finds a module in the archive, even if the other part of its package is not there."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([ARCHIVE, *name.split(".")[:-1]])])


def fetch_with(download: Callable[[], Download | str]) -> None:
    sys.meta_path.append(Fetcher(download))


def _engine_is_asking() -> bool:
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename.startswith(f"{edits.root}/")
