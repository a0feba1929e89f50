"""The tokens of PGN's moves section, and the main line that they spell out."""

import re
from collections.abc import Iterator

from engine.errors import InputError, quote
from engine.formats.text import DASHES, check_nesting

DASH = f"[-{DASHES}]"
HALF = r"(?:1/2|½|0\.5)"
# A score of no points each would be castling.
RESULT = (
    rf"(?:\*|(?<![\w/])(?!0{DASH}0)(?:{HALF} ?{DASH} ?{HALF}|1/2|\d\d? ?(?:{DASH}|:) ?\d\d?)"
    r"(?![\w/]))"
)
# A comment may hold opening braces. Allowing only a few keeps one that is never closed from
# being searched to the end of the file.
COMMENT = r"\{(?P<comment>[^{}]*(?:\{[^{}]*){0,9})(?P<closed>\})?"
REMARK = r"(?:;(?P<remark>.*)|^%.*)"
TOKEN = re.compile(
    rf"{COMMENT}|{REMARK}|(?P<open>\()|(?P<close>\))|(?P<result>{RESULT})|\$\d+|[.…]+"
    r"|(?P<number>[1-9]\d{0,5})(?=[.…\s]|\Z)"
    r"|(?P<word>[^\s{}();$,]+(?:(?<=[18])\([QRBN]\))?|[}$])",
    re.MULTILINE,
)
# A move number or a header, and then an opening brace: that is the next comment beginning.
OVERRUN = re.compile(r'\d\.|\[\w+ "')
COMMAND = re.compile(r"\[%[^][]*\]")  # Clocks, evaluations and arrows, meant for programs.


def is_cut_short(comment: re.Match[str]) -> bool:
    """Say whether a comment has lost its end, and so has swallowed what came after it."""
    return not comment["closed"] or bool(OVERRUN.search(comment["comment"].rpartition("{")[0]))


def main_line(text: str) -> Iterator[tuple[str, str]]:
    """Yield each comment, number, word and result that is outside the variations, with its kind."""
    depth = 0
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind in ("comment", "closed"):
            if is_cut_short(token):
                raise InputError(f"the comment {quote(token[0][:50])} is never closed")
            if not depth:
                yield "comment", COMMAND.sub("", token["comment"])
        elif kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
            check_nesting(depth)
            if depth < 0:
                raise InputError("a ) closes a variation that was never opened")
        elif token[0] == "}":
            raise InputError("a } closes a comment that was never opened")
        elif kind == "remark" and not depth:
            if re.match(r" ?\w{1,5};", token[kind]):
                raise InputError("a ; begins a comment: put spaces between moves")
            yield "comment", token[kind]
        elif kind and not depth:
            yield kind, token[kind]
    if depth:
        raise InputError("a variation is never closed")
