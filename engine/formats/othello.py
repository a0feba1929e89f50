"""Othello as people write it: transcripts like f5d6c3, boards, .obf files and GGF."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from engine.errors import IllegalMoveError, quote
from engine.formats import ggf, othello_boards
from engine.formats.pgn import PgnFormats
from engine.formats.record import Entry, Export, Record
from engine.formats.text import HYPHENS
from engine.game import Game

SQUARE = "[a-hA-H][1-8]"
# The pieces of a word, or a score such as +2. Anything else is kept whole, for the game to refuse.
PIECE = re.compile(
    r"(?P<passes>pass|pa|ps|--+|@@)|(?P<move>[a-z]\d)|\d{1,3}\.+|^[-+]\d[\d.]*$"
    r"|[-!?.:]|(?P<other>.+)",
    re.I,
)
# GGF says whose move each is.
SIGNED = re.compile(r"([BW])\[(.*)\]")
LINE = re.compile(r"\S.*")
OPENS_A_GAME = re.compile(r"(?:1[ .]+)?(?:d3|c4|f5|e6)", re.I)


class OthelloFormats(PgnFormats):
    name = "othello"
    move_pattern = rf"{SQUARE}|(?i:pass|pa|ps)\b"
    position_pattern = othello_boards.PATTERN
    variants = ("standard", "normal", "reversi", "xot")

    def position(self, text: str) -> str:
        return othello_boards.usual_form(text)

    def split_position(self, text: str) -> tuple[str, str]:
        board = othello_boards.BOARD.match(text)
        if board and (rest := text[board.end() :].strip(" \t\"'")) and rest[0] != ";":
            return board[0], rest
        return text, ""

    def position_headers(self, text: str) -> dict[str, str]:
        scores = text.partition(";")[2].strip()
        return {"Scores": scores} if scores else {}

    def games_in(self, text: str) -> Iterator[Entry]:
        if not re.search(rf"^[^\n{{[]{{0,80}}?{ggf.START.pattern}", text, re.MULTILINE):
            yield from self.transcripts_in(text)
            return
        records = ggf.START.split(text)
        yield from self.transcripts_in(records[0])
        for record in records[1:]:
            entry, rest = ggf.read(record)
            yield entry
            yield from self.transcripts_in(rest)

    def transcripts_in(self, text: str) -> Iterator[Entry]:
        for entry in super().games_in(text):
            is_bare = entry.position is None and entry.headers.keys() <= {"Event"}
            if is_bare and not entry.fault and is_list(entry.moves):
                for line in LINE.finditer(entry.moves):
                    yield from super().games_in(line[0])
            else:
                yield entry

    def moves_in(self, word: str) -> Iterator[str]:
        if signed := SIGNED.fullmatch(word):
            yield from (f"{signed[1]}[{move}]" for move in list(self.moves_in(signed[2])) or [""])
            return
        for piece in PIECE.finditer(word.translate(HYPHENS)):
            if piece.lastgroup:
                yield "pass" if piece["passes"] else piece[0]

    def play(self, game: Game, move: str) -> None:
        signed = SIGNED.fullmatch(move)
        side, move = signed.groups() if signed else ("", move)
        # Some programs end a game that stops short of a full board with a pass for each side.
        if move != "pass" or not game.is_over():
            game.play_text(move)
            if side == "BW"[game.turn]:
                game.undo()
                raise IllegalMoveError(f"{quote(move)} is given to the side that is not to move")

    def move_number(self, game: Game, written: int | None, plies_since: int) -> int:
        return len(placements(game)) + 1 if written is None else written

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


def is_list(text: str) -> bool:
    """Tell games that have a line each from one game that fills several lines."""
    lines = (line[0][:400].lower() for line in LINE.finditer(text) if line[0][0] not in "%#;/")
    # Each would begin with an opening move, and no game has a square twice.
    games = islice(takewhile(OPENS_A_GAME.match, lines), 5)
    squares = [
        square for game in games for square in set(re.findall(SQUARE, re.split("[{(;]", game)[0]))
    ]
    return len(squares) > len(set(squares))


def placements(game: Game) -> list[str]:
    return [text for text in map(game.move_text, game.history()) if text != "pass"]
