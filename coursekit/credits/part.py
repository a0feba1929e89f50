"""A part of the site that others wrote, and the licences under which the site will ship one."""

import re
from dataclasses import dataclass

from coursekit.model.errors import CourseError

ACCEPTED = {
    "0BSD",
    "Apache-2.0",
    "blessing",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "bzip2-1.0.6",
    "CC-BY-4.0",
    "CC-BY-SA-3.0",
    "CC0-1.0",
    "ISC",
    "LLVM-exception",
    "MIT",
    "MPL-2.0",
    "OFL-1.1",
    "Python-2.0",
    "W3C-20150513",
    "Zlib",
}


@dataclass(frozen=True)
class Part:
    """`licence` is an SPDX expression, and `text` is the licence in full."""

    name: str
    licence: str
    text: str
    version: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise CourseError(f"the site cannot ship {self.name}: {problem}")

    def _problem(self) -> str | None:
        if not self.licence:
            return "it names no licence"
        if not _is_accepted(self.licence):
            if "GPL" in self.licence.upper():
                return f"it is under the GPL ({self.licence})"
            return f"its licence, {self.licence}, is not among those in coursekit/credits/part.py"
        return None if self.text.strip() else "it comes with no text of its licence"


def _is_accepted(expression: str) -> bool:
    """One side of an OR will do. Where AND or WITH joins in, every licence named must be good."""
    words = set(re.findall(r"[^\s()]+", expression))
    names = words - {"OR", "AND", "WITH"}
    return bool(names & ACCEPTED) and (names <= ACCEPTED or words - names == {"OR"})
