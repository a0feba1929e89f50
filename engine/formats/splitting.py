"""Cuts a text into games, in one pass and without playing a move.

A game begins with headers, with a position or with its moves. It ends at its result, or where the
next begins. Only prose is passed over: what is more like data becomes a game, if a refused one.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import quote
from engine.formats import tags
from engine.formats.lines import Lines, glance, skip_gap
from engine.formats.movetext import COMMENT, REMARK, RESULT, skip_asides
from engine.formats.record import Entry
from engine.formats.text import MAX_NESTING

MARKS = rf"{COMMENT}|{REMARK}|(?P<open>\()|(?P<close>\))|(?P<tag>{tags.TAG_START})"
MARKS += rf"|(?P<result>{RESULT})"
# The lookahead lets the search run quickly over the moves in between.
LANDMARK = re.compile(rf"(?=[{{;%#/()[*½\d])(?:{MARKS})", re.MULTILINE)
LANDMARK_OR_LINE = re.compile(rf"(?P<line>\n)|{LANDMARK.pattern}", re.MULTILINE)
END_OF_PROSE = re.compile(rf"\n|{tags.TAG_START}")
BLANK_LINE = re.compile(r"\n[ \t]*+\n")
# Under a position, and apart from the next one: "White mates in two".
CAPTION = re.compile(r"\n[ \t]*+([A-Z][a-z]+ \w.*)(?=\n\s*\n|\n[ \t]*\d+\.|\s*\Z)")


class Prose(NamedTuple):
    """What stands before a game."""

    title: str
    first_move: int | None
    """Where the first line that names a move begins."""
    end: int
    """Where the game begins, with any comments before it."""


def split(text: str, lines: Lines) -> Iterator[Entry]:
    at = 0
    while at < len(text):
        prose = read_prose(text, at, lines)
        start = skip_asides(text, prose.end)
        headers = {"Event": prose.title} if prose.title else {}
        position, fault, caption, begin = None, "", "", prose.end
        if is_tagged := tags.begin_at(text, start):
            headers, fault, begin = tags.read(text, start)
            position = headers.get("FEN")
        elif lines.position_at(text, start) and (found := lines.position.match(text, start)):
            position, begin = found[1], found.end()
            if (under := CAPTION.match(text, begin)) and is_caption(under, lines):
                caption, begin = f"\n;{under[1]}", under.end()
        elif prose.first_move is not None and is_damaged_game(text, prose.first_move, start, lines):
            begin = prose.first_move
        elif start == len(text):
            return

        is_bare = not is_tagged and position is None
        ahead = skip_asides(text, begin) if is_bare else begin
        end = end_of_moves(text, ahead, None if is_tagged else lines, is_bare)
        at = skip_asides(text, end)
        moves = caption + text[begin:at]
        if goes_on(text, at, lines) and (not is_bare or is_same_game(text, end, at)):
            fault = fault or f"moves follow the result: {quote(glance(text, at))}"
            at = end_of_moves(text, at, lines)
        yield Entry(headers, moves, position, fault)


def read_prose(text: str, at: int, lines: Lines) -> Prose:
    """Read up to the next game. Its title is the last paragraph."""
    title, first_move = "", None
    while (start := skip_asides(text, at)) < len(text):
        line = glance(text, start)
        line = line[: end_of_prose(line, 0)]
        if tags.begin_at(text, start) or line[0] == "{" or lines.is_moves(line):
            break
        if (found := lines.position_at(text, start)) and found.start(1) < start + len(line):
            break
        if first_move is None and lines.any_move.search(line):
            first_move = start
        follows_result = not title and text[max(0, start - 9) : start].rstrip(" \t")[-1:].strip()
        if any(map(str.isalpha, line)) and not follows_result:
            title = "" if BLANK_LINE.search(text, at, start) else title
            title = f"{title} {line.strip()}"[:255].strip()
        at = end_of_prose(text, start)
    return Prose(title, first_move, at)


def end_of_prose(text: str, at: int) -> int:
    stop = END_OF_PROSE.search(text, at)
    return stop.start() if stop else len(text)


def is_caption(under: re.Match[str], lines: Lines) -> bool:
    return not lines.any_move.search(under[1]) and lines.is_prose(under.string, under.start(1))


def is_damaged_game(text: str, suspect: int, following: int, lines: Lines) -> bool:
    """Say whether prose that names a move is where a game begins, given the data that follows."""
    if following == len(text):
        return bool(lines.move.match(text, suspect))
    return bool(
        lines.first_move.match(text, suspect) or not lines.first_move.match(text, following)
    )


def goes_on(text: str, at: int, lines: Lines) -> bool:
    """Say whether moves stand here that do not begin a game."""
    if not lines.move.match(text, at) or lines.first_move.match(text, at):
        return False
    return not (tags.begin_at(text, at) or lines.position_at(text, at))


def is_same_game(text: str, result_end: int, at: int) -> bool:
    """Moves with no numbers may begin another game, if they begin another line."""
    return "\n" not in text[result_end:at] or text[at].isdigit()


def end_of_moves(text: str, at: int, lines: Lines | None, is_bare: bool = False) -> int:
    """Return the place just after a game's result, or else where the next game begins.

    Without `lines`, only headers can begin one. A bare game has neither headers nor a position.
    """
    depth, looked_to = 0, at
    for mark in (LANDMARK_OR_LINE if lines else LANDMARK).finditer(text, at):
        kind = mark.lastgroup
        if kind == "tag":
            return mark.start()
        if kind == "result" and not depth:
            return mark.end()
        if kind == "line" and lines and not depth and mark.start() >= looked_to:
            looked_to = end_of_title(text, mark.start(), lines)
            if tags.begin_at(text, looked_to) or lines.position_at(text, looked_to):
                return mark.start()
            is_apart = is_bare and BLANK_LINE.match(text, mark.start())
            if is_apart and lines.first_move.match(text, looked_to):
                return mark.start()
        # A game with a stray bracket will be refused. The next can still be found.
        depth = max(0, depth + (kind == "open") - (kind == "close"))
        if depth > MAX_NESTING:
            following = tags.NEXT_TAG.search(text, mark.start())
            return following.start() if following else len(text)
        if kind == "line" and lines and depth and lines.position_at(text, mark.end()):
            return mark.start()
    return len(text)


def end_of_title(text: str, line_end: int, lines: Lines) -> int:
    """Return where the first data stands after a line of a game."""
    at = skip_gap(text, line_end)
    if lines.any_move.search(glance(text, at)) and not BLANK_LINE.search(text, line_end, at):
        return at  # Right under a game, a line that names a move is part of it.
    while at < len(text) and not tags.begin_at(text, at) and lines.is_prose(text, at):
        at = skip_gap(text, end_of_prose(text, at))
    return at
