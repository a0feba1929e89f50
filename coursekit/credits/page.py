"""Writes the tables of the credits page, and the licence texts that they link."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from coursekit.credits.part import Part

PAGE = "credits.md"
DIRECTIVE = "@@ credits"
_OURS = "credits/ply-by-ply.txt"

Sections = Mapping[str, Sequence[Part]]


def tables(sections: Sections) -> str:
    """Markdown, with a table under each heading."""
    lines = []
    for heading, parts in sections.items():
        lines += ["", f"## {heading}", "", "| Part | Licence |", "|---|---|"]
        for part in parts:
            name = f"**{part.name}** {part.version}".strip()
            about = f"{name}<br>{part.note}" if part.note else name
            lines.append(f"| {about} | [{part.licence}]({_path(part)}) |")
    return "\n".join(lines)


def texts(root: Path, sections: Sections) -> dict[str, bytes]:
    """By path in the site. The byte order mark tells a browser what many hosts leave unsaid."""
    parts = (part for section in sections.values() for part in section)
    found = {_path(part): part.text for part in parts}
    found[_OURS] = (root / "LICENSE").read_text(encoding="utf-8")
    return {path: text.encode("utf-8-sig") for path, text in found.items()}


def _path(part: Part) -> str:
    words = re.findall(r"[a-z0-9]+", f"{part.name} {part.version}".lower())
    return f"credits/{'-'.join(words)}.txt"
