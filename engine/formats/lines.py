"""Tells data from prose where no headers mark out the games: positions, moves and titles."""

import re

from engine.formats.movetext import ESCAPE, RESULT

GLANCE = 400  # So much of a line is enough to tell what it is.
NUMBER = r"\d{1,6}[ .…]{1,9}"
# A position may have a label or a quotation mark before it.
LABEL = r"""(?:[^\n{;%]{0,80}?[ \t:"'])??"""
ASIDES = re.compile(r"\{[^}]*\}?|\([^)]*\)|;.*")
MISSPELT_MOVE = re.compile(r"[\d.…]*[A-Za-z][-\w]{0,4}\d")
# A line may belong to a game and have no square in it: a result, or a pass.
WORDLESS = re.compile(rf"(?:{RESULT}|--)\s*(?:[{{(;]|$)")
GAP = re.compile(rf"(?:\s+|{ESCAPE}|^;.*)*", re.MULTILINE)


def glance(text: str, at: int) -> str:
    return text[at : at + GLANCE].partition("\n")[0]


def skip_gap(text: str, at: int) -> int:
    """Return the first place from `at` on that is neither space nor a line of comment."""
    gap = GAP.match(text, at)
    return gap.end() if gap else at


class Lines:
    """What one game's lines look like, from patterns for how a move begins and for a position."""

    def __init__(self, move: str, position: str) -> None:
        self.move = re.compile(rf"\W{{0,3}}(?:{NUMBER})?(?:{move})")
        self.first_move = re.compile(rf"[01](?:\. {{0,9}}| {{1,9}})(?:{move})")
        self.any_move = re.compile(rf"(?<!\w)(?:{move})")
        self.position = re.compile(rf"{LABEL}({position})" if position else "(?!)", re.MULTILINE)

    def position_at(self, text: str, at: int) -> re.Match[str] | None:
        """Find a position here, without reading to the end of a very long line."""
        found = self.position.match(text, at, at + 20 * GLANCE)
        return None if found and self.is_moves(text[at : found.start(1)]) else found

    def is_moves(self, line: str) -> bool:
        """Say whether a line is half moves or more, or begins with two. Prose may quote one."""
        numbered = re.match(NUMBER, line)
        moves = []
        for word in ASIDES.sub(" ", line).replace(",", " ").split():
            is_move = bool(self.move.match(word) or (numbered and MISSPELT_MOVE.match(word)))
            if is_move or any(map(str.isalpha, word)):
                moves.append(is_move)
            if moves == [True, True]:
                return True
        return 2 * sum(moves) >= len(moves) if moves else "{" in line

    def is_prose(self, text: str, at: int) -> bool:
        """Say whether a line that comes after a game's moves is surely not more of them."""
        line = glance(text, at)
        if line.startswith("{") or self.move.match(line) or WORDLESS.match(line):
            return False
        return not (self.is_moves(line) or self.position_at(text, at))
