"""Writes PGN in its export form: the seven usual headers, the rest sorted, and short lines."""

import re
from collections.abc import Iterator

from engine.formats.plain import WIDTH
from engine.formats.record import Record

ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
# These describe the moves, which may have changed since they were read.
OUTDATED = {"result", "variant", "setup", "fen", "plycount", "currentposition"}


def write(record: Record, needed: dict[str, str], first_number: int) -> str:
    """`needed` are the headers that the moves decide: Result, and any others."""
    kept = {
        name: value
        for name, value in record.headers.items()
        if re.fullmatch(r"[A-Za-z0-9]\w{0,98}", name, re.ASCII) and name.lower() not in OUTDATED
    }
    headers = ROSTER | {"Result": "*"} | dict(sorted((kept | needed).items()))
    tags = [f'[{name} "{escape(value)}"]' for name, value in headers.items()]
    lines = [""]
    for word in [*words(record, first_number), needed["Result"]]:
        # A line that began with % would be skipped, and one with [ might pass for a header.
        if lines[-1] and len(lines[-1]) + len(word) >= WIDTH and word[0] not in "%[":
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join([*tags, "", *lines]) + "\n\n"


def escape(value: str) -> str:
    return " ".join(printable(value)).replace("\\", "\\\\").replace('"', '\\"')


def printable(text: str) -> list[str]:
    """Return a text's words, without the control characters that no file should hold."""
    return re.sub("[\0-\x1f\ud800-\udfff]", " ", text).split()


def comment(text: str) -> list[str]:
    """PGN has no way to escape a brace, so those inside a comment become round."""
    inside = printable(text.replace("{", "(").replace("}", ")"))
    return ("{" + " ".join(inside) + "}").split() if inside else []


def words(record: Record, number: int) -> Iterator[str]:
    """Yield the moves and comments. A move stays in one piece with its number."""
    game = type(record.game)(record.game.start)
    for move in record.game.history():
        before = comment(record.comments.get(game.ply, ""))
        yield from before
        label = f"{number}. " if game.turn == 0 else f"{number}... " * bool(before or not game.ply)
        yield label + game.notation(move)
        number += game.turn
        game.play(move)
    yield from comment(record.comments.get(game.ply, ""))
