"""The tokens of PGN's moves section, and the main line that they spell out."""

import re
from collections.abc import Iterator

from engine.errors import InputError, quote
from engine.formats.text import DASHES, check_nesting

DASH = f"[-{DASHES}]"
HALF = r"(?:1/2|½|0\.5)"
# A score of no points each would be castling. The usual results may be joined to the last move.
RESULT = (
    rf"(?:\*|(?<![\w/])(?<!0-)(?!0{DASH}0)"
    rf"(?:{HALF} ?{DASH} ?{HALF}|(?<!-)1/2(?!-)|\d\d? ?(?:{DASH}|:) ?\d\d?)(?![\w/])"
    rf"|(?:(?<=[a-h][1-8])|(?<=[-=][O0QRBN]))(?:1{DASH}0|0{DASH}1|{HALF}{DASH}{HALF})(?![\w/]))"
)
# A comment ends at the first closing brace, whatever it holds. But if it runs over a header and
# into another comment, it has lost its end, and must not swallow the next game.
COMMENT = (
    r'\{(?P<comment>[^{}]*+(?=\})|[^}]*?(?:(?=\})|\Z|(?=\[\w{1,99} ")(?:[^{}]*+(?=\}))?))'
    r"(?P<closed>\})?"
)
# Lines that are not for reading: PGN's own kind, and those of lists. "#3" may number a puzzle.
ESCAPE = r"^(?:%|//|#(?!\d)).*"
REMARK = rf"(?:;(?P<remark>.*)|{ESCAPE})"
TOKEN = re.compile(
    rf"{COMMENT}|{REMARK}|(?P<open>\()|(?P<close>\))|(?P<result>{RESULT})|\$\d+|[.…]+"
    r"|(?P<number>[1-9]\d{0,5}(?=[.…\s]|\Z)|0(?=[.…]))"
    rf"|(?P<word>[^\s{{}}();$,]+?(?=[\s{{}}();$,]|\Z|{RESULT})(?:(?<=[18])\([QRBN]\))?|[}}$])",
    re.MULTILINE,
)
ASIDE = re.compile(rf"\s*+(?:{COMMENT}|[;%].*|{ESCAPE})?", re.MULTILINE)
COMMAND = re.compile(r"\[%[^][]*\]")  # Clocks, evaluations and arrows, meant for programs.


def skip_asides(text: str, at: int) -> int:
    """Return the first place from `at` on that is neither space nor a whole comment."""
    while (aside := ASIDE.match(text, at)) and aside.end() > at:
        if aside.lastgroup == "comment":
            return aside.start("comment") - 1
        at = aside.end()
    return at


def hides_moves(remark: re.Match[str], move: str) -> bool:
    """Say whether semicolons stand between moves, as in e4; e5; Nf3."""
    before, rest = remark.string[remark.start() - 1 : remark.start()], remark["remark"][:200]
    words = re.sub(rf"{RESULT}|(?<!\w)\d+\.+|[;,]", " ", rest).split()
    is_separator = before.strip() or (before == " " and ";" in rest)
    return bool(is_separator and words and all(re.match(move, word) for word in words))


def main_line(text: str, move: str) -> Iterator[tuple[str, str]]:
    """Yield each comment, number, word and result that is outside the variations, with its kind.

    `move` is a pattern for how moves begin.
    """
    depth = 0
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind in ("comment", "closed"):
            if not token["closed"]:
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
            if hides_moves(token, move):
                raise InputError("a ; begins a comment: put spaces between moves")
            yield "comment", token[kind]
        elif kind and not depth:
            yield kind, token[kind]
    if depth:
        raise InputError("a variation is never closed")
