"""Keeps the finished parts of a long measurement in the cache, so that it can resume."""

import json
from collections.abc import Callable
from typing import Any

from coursekit.build.cache import cached, digest, entry

VERSION = "1"

Record = dict[str, Any]


class Progress:
    """The parts of one measurement. Other terms, such as another engine, start afresh."""

    def __init__(self, name: str, *terms: object) -> None:
        self.kind = f"bench/{name}/{digest(VERSION, *map(repr, terms))}"
        self.folder = entry(self.kind, "")

    def kept(self, key: str) -> Record | None:
        """Return a part's record, if an earlier run finished it."""
        file = entry(self.kind, key) / "record.json"
        return json.loads(file.read_bytes()) if file.exists() else None

    def part(self, key: str, measure: Callable[[], Record]) -> Record:
        """Return a part's record, measuring it only if no earlier run finished it."""
        folder = cached(
            self.kind, key, lambda draft: (draft / "record.json").write_text(json.dumps(measure()))
        )
        record: Record = json.loads((folder / "record.json").read_bytes())
        return record
