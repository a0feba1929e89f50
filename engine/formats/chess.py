"""Chess as people write it: FEN, EPD, and the many spellings of a move in PGN."""

import re
from collections.abc import Iterator

from engine.errors import IllegalMoveError, InputError, PositionError
from engine.formats.movetext import DASH
from engine.formats.pgn import PgnFormats
from engine.formats.record import Export, Record
from engine.formats.text import HYPHENS, tidy
from engine.game import Game

FIGURINES = dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNPKQRBNP", strict=True))
SPELLINGS = HYPHENS | str.maketrans(FIGURINES | {"\u00d7": "x"} | dict.fromkeys("\ufe0e\ufe0f()"))
# An annotator's signs: !?, +-, +/=, ±, ∞ and the like.
SIGNS = "-+#!?=/~<>†‡‼⁇⁈⁉±∓⩱⩲∞□⊕⨀○⟳↑→⇆∆Δ⌓≤≥"
NOT_MOVES = {"", "TN", "e.p.", "e.p", "ep", "mate"}
NULL_MOVES = {"--", "Z0", "0000", "@@@@"}
FIELDS = re.compile(r"((?:\S++\s++){4}(?:\d++\s++){0,2})(?:moves\s++)?")
# What follows a FEN in EPD: a name, operands that may be quoted, and a semicolon.
OPERATION = re.compile(r'([A-Za-z]\w*)([^;"]*(?:"[^"]*"?[^;"]*){0,20})')
OPCODE = re.compile(r"(?:bm|am|dm|id|ce|pv|hmvc|fmvn|c\d)\s|;|[A-Za-z]\w*[^\w;][^;]*;|noop;")
# How the FENs of other games give themselves away.
VARIANT_FENS = {
    "Crazyhouse": r"\S*[\[~]",
    "Three-check": r"(?:\S+ ){4}(?:\d\+\d|\d+ \d+ \+\d\+\d)",
    "Chess960": r"\S+ [wb] (?=[KQkq]{0,3}[A-Ha-h])[A-HKQa-hkq]{1,4} (?:-|[a-h][36])",
}


def split_epd(text: str) -> tuple[list[str], dict[str, str]]:
    """Return the fields of a FEN, and the operations after it."""
    fields = tidy(text).strip().strip("'").replace(";", " ;", 1).split(maxsplit=4)
    rest = fields.pop() if len(fields) == 5 else ""
    if counters := re.match(r"\d+(?:\s+\d+)?(?=[\s\"]|$)", rest):
        fields, rest = fields + counters[0].split(), rest[counters.end() :].lstrip()
    if not OPCODE.match(rest):
        return " ".join([*fields, rest]).strip('" ').split(maxsplit=6), {}
    rest = rest.replace(" ;", ";", 1)
    return fields, {found[1]: found[2].strip().strip('"') for found in OPERATION.finditer(rest)}


class ChessFormats(PgnFormats):
    name = "chess"
    move_pattern = (
        rf"(?:[A-Z♔-♟]\ufe0e?)?[a-h]?[1-8]?[-x:\xd7]?[a-h][1-8]|[O0o]{DASH}[O0o]"
        r"|[A-H][1-8]-?[A-H][1-8]"
    )
    # A damaged FEN is known by some of its ranks, or by the fields after them.
    position_pattern = (
        r"(?:[\w~]{1,16}(?:/[\w~]{0,16}){4}|(?i:[pnbrqk1-8]{1,8}/){3}"
        r"""|[^\s:"']{1,99} [wb] [-KQkq]{1,4} (?:-|[a-h][36])).*"""
    )
    variants = ("standard", "normal", "classical", "orthodox", "from position", "fromposition")

    def position(self, text: str) -> str:
        fields, operations = split_epd(text)
        if len(fields) == 4 and operations:
            fields += [operations.get("hmvc", "0"), operations.get("fmvn", "1")]
        fen = " ".join(fields).translate(HYPHENS)
        for variant, pattern in VARIANT_FENS.items():
            if re.match(pattern, fen):
                raise PositionError(f"this is a position of {variant}, not of standard chess")
        return fen

    def split_position(self, text: str) -> tuple[str, str]:
        """Moves may follow a FEN, as they do in UCI. EPD's operations have semicolons or quotes."""
        fen = FIELDS.match(text)
        rest = text[fen.end() :] if fen else ""
        if fen and not re.search('[;"]', rest) and self.lines.move.match(rest):
            return fen[1], rest
        return text, ""

    def position_headers(self, text: str) -> dict[str, str]:
        return split_epd(text)[1]

    def moves_in(self, word: str) -> Iterator[str]:
        word = word.translate(SPELLINGS)
        if word in NULL_MOVES:
            yield word
        elif (move := word.rstrip(SIGNS)) not in NOT_MOVES:
            move = move.removesuffix("e.p.").removesuffix("e.p").removesuffix("ep").rstrip(SIGNS)
            yield re.sub(r"(?<=[18])/(?=[QRBN]$)", "=", move)

    def play(self, game: Game, move: str) -> None:
        if move in NULL_MOVES:
            raise IllegalMoveError(f"{move} is a null move, which is read only in a variation")
        game.play_text(move)

    def move_number(self, game: Game, written: int | None, plies_since: int) -> int:
        if written is None:
            return int(game.position().split()[-1])
        return written + (plies_since + 1 - game.turn) // 2

    def check_number(self, game: Game, number: int, written: int | None, plies_since: int) -> None:
        """Moves that were lost can leave a legal game behind. Only the numbers show it."""
        if written is not None or game.ply:
            super().check_number(game, number, written, plies_since)
        elif number == 0 or not self.has_usual_start(game):
            return  # Programs may count from 0, and a diagram's moves from anywhere.
        if number != self.move_number(game, written, plies_since):
            raise InputError(f"it is numbered {number}, so moves are missing or repeated")

    def exports(self, record: Record) -> list[Export]:
        game = record.game
        pgn = self.as_pgn(record, first_number=int(game.start.split()[-1]))
        return [pgn, Export("FEN", "fen", game.position() + "\n"), self.as_moves(game)]
