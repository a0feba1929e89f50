"""Othello as people write it: transcripts like f5d6c3, board strings, and lines of .obf files."""

import re
from collections.abc import Iterator
from itertools import islice

from engine.formats.pgn import PgnFormats
from engine.formats.record import Entry, Export, Record
from engine.formats.text import HYPHENS, tidy
from engine.game import Game

SQUARE = "[a-hA-H][1-8]"
CELL = "[-XOxo*._]"
# How a board begins. On one line, a disc tells it from a rule under a title.
ROWS = rf"(?:{CELL}(?: ?{CELL}){{7}}[\s/]{{1,9}}){{7}}"
ONE_LINE = rf"(?=\S{{0,63}}[XOxo])\S{{0,9}}{CELL}{{8}}"
# The pieces of a word. Anything else is kept whole, for the game to refuse.
PIECE = re.compile(
    r"(?P<passes>pass|pa|ps|--+|@@)|(?P<move>[a-z]\d)|\d{1,3}\.+|[-!?.:]|(?P<other>.+)", re.I
)
CELLS = HYPHENS | str.maketrans("*._", "X--")
MOVERS = {"b": "X", "black": "X", "w": "O", "white": "O"}
LINE = re.compile(r"\S.*")
OPENS_A_GAME = re.compile(r"(?:1[ .]+)?(?:d3|c4|f5|e6)", re.I)


class OthelloFormats(PgnFormats):
    name = "othello"
    move_pattern = SQUARE
    # The mover may have a line of their own.
    position_pattern = rf"(?:{ROWS}|{ONE_LINE}).*(?:\n[ \t]*(?i:[XOBW]|black|white)\b.*)?"
    variants = ("standard", "normal", "reversi", "xot")

    def position(self, text: str) -> str:
        """Drop an .obf line's scores, join the rows, and use the usual marks."""
        line = tidy(text).partition(";")[0].strip().strip("\"'").translate(CELLS)
        words = line.replace("/", " ").removesuffix(" to move").split(maxsplit=66)
        if len(words) == 1 and len(words[0]) == 65:
            words = [words[0][:64], words[0][64]]
        if len(words) < 2 or len(words[-1]) == 8:
            return "".join(words)
        return f"{''.join(words[:-1])} {MOVERS.get(words[-1].lower(), words[-1])}"

    def position_headers(self, text: str) -> dict[str, str]:
        scores = text.partition(";")[2].strip()
        return {"Scores": scores} if scores else {}

    def bare_entries(self, text: str) -> Iterator[Entry]:
        """Tell a list of games, one on each line, from one game that fills several lines."""
        first_two = [line[0][:400].lower() for line in islice(LINE.finditer(text), 2)]
        squares = [set(re.findall(SQUARE, line)) for line in first_two]
        # Each would begin with an opening move, and no game has a square twice.
        is_list = len(squares) == 2 and all(map(OPENS_A_GAME.match, first_two))
        if not (is_list and squares[0] & squares[1]):
            yield from super().bare_entries(text)
            return
        for line in LINE.finditer(text):
            if not line[0].startswith(("%", "#", ";")):
                yield from super().bare_entries(line[0])

    def moves_in(self, word: str) -> Iterator[str]:
        for piece in PIECE.finditer(word.translate(HYPHENS)):
            if piece.lastgroup:
                yield "pass" if piece["passes"] else piece[0]

    def play(self, game: Game, move: str) -> None:
        # Some programs end a game that stops short of a full board with a pass for each side.
        if move != "pass" or not game.is_over():
            game.play_text(move)

    def move_number(self, game: Game, written: int, plies_since: int) -> int:
        return written or len(placements(game)) + 1

    def result_of(self, game: Game) -> str:
        """Return the score, Black's first, with any empty squares given to the winner."""
        if not game.is_over():
            return "*"
        black = 32 + (-game.margin() if game.turn else game.margin()) // 2
        return f"{black}-{64 - black}"

    def exports(self, record: Record) -> list[Export]:
        game = record.game
        transcript = "".join(placements(game))
        return [
            Export("Transcript", "txt", self.after_start(game, transcript.split())),
            self.as_pgn(record),
            Export("Position", "obf", game.position() + ";\n"),
        ]


def placements(game: Game) -> list[str]:
    return [text for text in map(game.move_text, game.history()) if text != "pass"]
