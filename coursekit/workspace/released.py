"""Knows the files that a release gave out, which the course may have changed since."""

import re
from pathlib import Path

from coursekit.build.cache import digest
from coursekit.model.files import Files
from coursekit.workspace.text import as_text

_LISTED = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
HASHES = set(re.findall(r"\b[0-9a-f]{12}\b", _LISTED))


def untouched(files: Files) -> Files:
    """Those of a reader's files that are just as a release gave them."""
    return {p: data for p, data in files.items() if digest(p, as_text(data) or data)[:12] in HASHES}


def up_to_date(theirs: Files, ours: Files) -> Files:
    """A reader's engine, with today's version of what a release gave them, or did not yet have."""
    old = untouched(theirs)
    return ours | {path: content for path, content in theirs.items() if path not in old}
