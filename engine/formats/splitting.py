"""Cuts PGN into games, in one pass and without playing a move."""

import re
from collections.abc import Iterator

from engine.errors import quote
from engine.formats.movetext import COMMENT, REMARK, RESULT, is_cut_short
from engine.formats.record import Entry
from engine.formats.text import MAX_NESTING, line_at

# Some headers change what the moves mean, so even a damaged one must not pass for prose.
TAG_START = r'\[ ?(?:\w{1,99}[ \t]*["“”]|(?:FEN|SetUp|Variant)\b)'
NEXT_TAG = re.compile(TAG_START)
# A value ends at the first unescaped quote before a bracket: not every program escapes the others.
# One that ends its line with a bare backslash, as a folder's name may, is let through too.
VALUE = r'.*?(?:(?<!\\)(?:\\\\){0,9}(?="[ \t]*\])|(?="\][ \t]*$))'
TAG = re.compile(rf'\[ ?(\w+)[ \t]*"({VALUE})"[ \t]*\]', re.MULTILINE)
CURLY_TAG = re.compile(r"\[ ?(\w+)[ \t]*[“”](.*?)[“”″][ \t]*\]")
CLOSED = r"\{[^{}]*\}"
ASIDE = re.compile(rf"\s*(?:{CLOSED}|[;%].*)")
TAG_OR_ASIDE = re.compile(rf"{TAG_START}|(?P<aside>{CLOSED}|^[;%].*)", re.MULTILINE)
SPACE = re.compile(r"\s*")
# The lookahead lets the search run quickly over the moves in between.
LANDMARK = re.compile(
    rf"(?=[{{;%()[*½\d])(?:{COMMENT}|{REMARK}|(?P<open>\()|(?P<close>\))"
    rf"|(?P<tag>{TAG_START})|(?P<result>{RESULT}))",
    re.MULTILINE,
)
DECISIVE_TAGS = {name.lower(): name for name in ("FEN", "SetUp", "Variant", "Result")}


def has_tags(text: str) -> bool:
    return "[" in text and any(not found["aside"] for found in TAG_OR_ASIDE.finditer(text))


def split(text: str, move: str, start: int | None = None) -> Iterator[Entry]:
    """Yield the games, and skip any prose around them. `move` is a pattern for how moves begin."""
    first_move = rf"1[ .]{{1,9}}(?:{move})"
    opening = re.compile(first_move)
    more_moves = re.compile(rf"(?:\d{{1,6}}[ .…]{{1,9}})?(?:{move})")
    # Prose may begin with "1. e4" too, so a game without headers needs a second move.
    bare_game = rf"^ {{0,9}}(?:{CLOSED}\s*)?{first_move}\S{{0,9}}\s+(?:{move}|\{{|{RESULT})"
    next_game = re.compile(rf"{bare_game}|{TAG_OR_ASIDE.pattern}", re.MULTILINE)

    def find_game(at: int) -> int:
        found = (each.start() for each in next_game.finditer(text, at) if not each["aside"])
        return next(found, len(text))

    at = find_game(0) if start is None else start
    while at < len(text):
        headers, fault, begin = read_tags(text, at)
        end = end_of_moves(text, begin)
        at = skip_asides(text, end)
        moves = text[begin:at]
        if not opening.match(text, at):
            if not more_moves.match(text, at):
                at = find_game(at)
            elif headers or "\n" not in text[end:at] or text[at].isdigit():
                fault = fault or f"moves follow the result: {quote(line_at(text, at))}"
                at = find_game(at)
        yield Entry(headers, moves, headers.get("FEN"), fault)


def skip_asides(text: str, at: int) -> int:
    """Return the first place from `at` on that is neither space nor comment."""
    while aside := ASIDE.match(text, at):
        at = aside.end()
    space = SPACE.match(text, at)
    return space.end() if space else at


def read_tags(text: str, at: int) -> tuple[dict[str, str], str, int]:
    """Return a game's headers, the first fault in them, and where its moves begin."""
    headers: dict[str, str] = {}
    fault = ""
    while NEXT_TAG.match(text, start := skip_asides(text, at)):
        tag = TAG.match(text, start) or CURLY_TAG.match(text, start)
        if not tag or re.search(r'\] ?\[\w+ "', tag[2]):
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


def end_of_moves(text: str, at: int) -> int:
    """Return the place just after a game's result, or else where the next headers begin."""
    depth = 0
    for mark in LANDMARK.finditer(text, at):
        kind = mark.lastgroup
        if kind == "tag":
            return mark.start()
        if kind == "result" and depth <= 0:
            return mark.end()
        depth += (kind == "open") - (kind == "close")
        if not 0 <= depth <= MAX_NESTING or (mark[0][0] == "{" and is_cut_short(mark)):
            # This game will be refused. The next can still be found by its headers.
            following = NEXT_TAG.search(text, mark.start())
            return following.start() if following else len(text)
    return len(text)
