"""PGN's headers, which its standard calls tag pairs: [Name "value"], with any space between."""

import re

from engine.errors import quote
from engine.formats.movetext import skip_asides
from engine.formats.text import line_at

NAME = r"\w[\w+#=:-]{0,98}"
# Some headers change what the moves mean, so even a damaged one must not pass for prose.
TAG_START = rf'\[\s*+(?:{NAME}\s*+["“”]|(?i:FEN|SetUp|Variant)\b)'
NEXT_TAG = re.compile(TAG_START)
# Among headers, a line that has lost its quotation marks or its first bracket is one of them.
DAMAGED = re.compile(r'(?:\[[ \t]*+\w++[ \t:=][^\n[]{1,300}|\w{1,99} "[^\n[]{0,300}"\] *+)$', re.M)
# A value ends at the first unescaped quote before a bracket: not every program escapes the others.
# One that ends its line with a bare backslash, as a folder's name may, is let through too.
VALUE = r'.*?(?:(?<!\\)(?:\\\\){0,9}(?="\s*+\])|(?="\][ \t]*+$))'
TAG = re.compile(rf'\[\s*+({NAME})\s*+"({VALUE})"\s*+\]', re.MULTILINE)
CURLY_TAG = re.compile(rf"\[\s*+({NAME})\s*+[“”](.{{0,999}}?)[“”″]\s*+\]")
DECISIVE_TAGS = {name.lower(): name for name in ("FEN", "SetUp", "Variant", "Result")}


def begin_at(text: str, at: int) -> bool:
    """Say whether a game's headers begin here."""
    damaged = DAMAGED.match(text, at)
    return bool(NEXT_TAG.match(text, at) or (damaged and NEXT_TAG.match(text, damaged.end() + 1)))


def read(text: str, at: int) -> tuple[dict[str, str], str, int]:
    """Return a game's headers, the first fault in them, and where its moves begin."""
    headers: dict[str, str] = {}
    fault = ""
    while NEXT_TAG.match(text, start := skip_asides(text, at)) or DAMAGED.match(text, start):
        tag = TAG.match(text, start) or CURLY_TAG.match(text, start)
        if not tag or re.search(r'\]\s*+\[\s*+\w++\s*+"', tag[2]):
            line = line_at(text, start)
            fault = fault or f'the header {quote(line)} is not written as [Name "value"]'
            at = start + len(line)
            continue
        name = DECISIVE_TAGS.get(tag[1].lower(), tag[1])
        value = re.sub(r'\\(["\\])', r"\1", tag[2])
        if name in headers and (name == "Event" or "\n\n" in text[at:start]):
            break  # The next game's headers: this game has no moves at all.
        if name.lower() in DECISIVE_TAGS and headers.get(name, value) != value:
            fault = fault or f"the {name} header is given twice, with different values"
        headers[name], at = value, tag.end()
    return headers, fault, at
