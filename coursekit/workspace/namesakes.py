"""Tells a reader when a lesson's player goes by its spare name, because theirs has the first."""

import re
from collections.abc import Iterator

from coursekit.model.files import read_folder
from coursekit.model.manifest import Lesson
from coursekit.workspace.coursework import Coursework


def namesakes(work: Coursework, lesson: Lesson) -> Iterator[str]:
    """This only reads the files, so it misses a name that is computed. The catalog does not."""
    players = read_folder(work.root, "engine/players", "*.py")
    for added in (file.path for file in lesson.files if file.path in players):
        names, spares = (_values(field, players[added]) for field in ("name", "spare_name"))
        for name, spare in zip(names, spares, strict=False):
            for path in sorted(players.keys() - {added}):
                if name in _values("name", players[path]):
                    yield (
                        f"Your player in {path} is still called {name}, so the lesson's is {spare}."
                        f"\nIf you give yours another name, the lesson's becomes {name}."
                    )


def _values(field: str, source: bytes) -> list[str]:
    return re.findall(rf"""(?m)^\s+{field}\s*=\s*["'](.+?)["']""", source.decode(errors="replace"))
