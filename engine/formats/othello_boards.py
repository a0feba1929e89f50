"""Othello's boards as text: on one line, in rows, as a diagram, or in Edax's kind of FEN."""

import re

from engine.formats.text import DASHES, HYPHENS, tidy

CELL = f"[-XOxo*._{DASHES}]"
CELLS = HYPHENS | str.maketrans("*._", "X--")
ROW = rf"{CELL}(?: ?{CELL}){{7}}"
ROWS = rf"(?:{ROW}[\s/]{{1,9}}){{7}}"
SIDE = r"(?i:black|white|[XOBW*])"
TO_MOVE = r"(?: to (?:move|play)|'s turn)"
MOVERS = {"b": "X", "black": "X", "w": "O", "white": "O"}
# Moves may follow the mover. Any other word shows that this is no mover, but the next line's start.
BOARD = re.compile(
    rf"(?:{CELL}{{64}}|{ROWS}{ROW})\s{{0,9}}{SIDE}{TO_MOVE}?"
    r"""(?=[ \t]{0,9}(?:$|[;"'{]| \d|(?i:[a-h][1-8]|pa|ps)))""",
    re.MULTILINE,
)
# As GGS and Edax print it: letters above and below, numbered rows, and notes beside and around.
MARGIN = r"[ \t|]{0,9}+"
LETTERS = rf"{MARGIN}(?i:a ?b ?c ?d ?e ?f ?g ?h){MARGIN}"
GRID = re.compile(
    r"\n".join(rf"{MARGIN}{row}{MARGIN}({CELL}(?:[ |]{{0,3}}{CELL}){{7}}).*" for row in range(1, 9))
)
DIAGRAM = (
    rf"(?:^\|.*+\n){{0,70}}?(?:{LETTERS}\n)?{GRID.pattern}(?:\n{LETTERS}$)?"
    rf"(?:\n[\s|]{{0,9}}{SIDE}(?:{TO_MOVE}.*|{MARGIN}$))?"
)
FEN = re.compile(r"((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8}) ([bw])\b")
# What is more like a board than a title. On one line, a disc tells it from a rule under a title.
DAMAGED = (
    rf"(?:{ROWS}|(?=\S{{0,63}}[XOxo])\S{{0,9}}{CELL}{{8}}"
    rf"|(?=(?:{CELL} ){{0,7}}[XOxo]\b){CELL}(?: {CELL}){{7}})"
)
PATTERN = (
    rf"{DIAGRAM}|(?:{BOARD.pattern}|{FEN.pattern}).*|{DAMAGED}.*(?:\n[ \t]*{SIDE}{TO_MOVE}?$)?"
)


def usual_form(text: str) -> str:
    """Drop an .obf line's scores, join the rows, and use the usual marks."""
    text = tidy(text).strip().strip("\"'")
    if grid := GRID.search(text):
        mover = re.search(rf"(?<![^\s|])({SIDE}){TO_MOVE}|\n{MARGIN}({SIDE})\Z", text)
        text = re.sub(r"[ |]", "", "".join(grid.groups())) + (mover[1] or mover[2] if mover else "")
    elif fen := FEN.match(text):
        rows = re.sub(r"\d", lambda gap: "-" * int(gap[0]), fen[1]).split("/")
        text = " ".join(reversed(rows)).replace("p", "X").replace("P", "O") + f" {fen[2]}"
    line = re.sub(rf"{TO_MOVE}$", "", text.partition(";")[0].strip()).translate(CELLS)
    words = line.replace("/", " ").split(maxsplit=66)
    if len(words) == 1 and re.fullmatch(rf".{{64}}{SIDE}|.{{65}}", words[0]):
        words = [words[0][:64], words[0][64:]]
    if len(words) < 2 or len(words[-1]) == 8:
        return "".join(words)
    return f"{''.join(words[:-1])} {MOVERS.get(words[-1].lower(), words[-1])}"
