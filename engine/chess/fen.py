"""Positions as text, in Forsyth-Edwards Notation (FEN)."""

import re

from engine import bits
from engine.chess import attacks
from engine.chess.board import Board
from engine.chess.pieces import (
    BISHOP,
    BLACK,
    EMPTY,
    KING,
    KNIGHT,
    LETTERS,
    PAWN,
    QUEEN,
    ROOK,
    SIDE_NAMES,
    WHITE,
)
from engine.errors import PositionError, quote
from engine.squares import NAMES, NUMBERS

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
# Each right to castle, with its side and where that side's king and rook must stand.
RIGHTS = {
    "K": (WHITE, "e1", "h1"),
    "Q": (WHITE, "e1", "a1"),
    "k": (BLACK, "e8", "h8"),
    "q": (BLACK, "e8", "a8"),
}
AT_THE_START = {KNIGHT: 2, BISHOP: 2, ROOK: 2, QUEEN: 1}


def rows(board: Board) -> list[str]:
    """Return the ranks from the eighth down, a letter for each piece and a dot for none."""
    white = board.by_side[WHITE]
    letters = ""
    for square, kind in enumerate(board.kind_on):
        letter = "." if kind == EMPTY else LETTERS[kind]
        letters += letter.upper() if white & bits.only(square) else letter
    return [letters[start : start + 8] for start in range(56, -1, -8)]


def write(board: Board) -> str:
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows(board)))
    rights = [name for name, (*_, rook) in RIGHTS.items() if board.castling >> NUMBERS[rook] & 1]
    en_passant = NAMES[board.en_passant] if board.en_passant >= 0 else "-"
    return (
        f"{placement} {'wb'[board.turn]} {''.join(rights) or '-'} {en_passant}"
        f" {board.idle_plies} {board.move_number}"
    )


def read(text: str) -> Board:
    """Set up a position, or raise PositionError. The two counters may be left out."""
    fields = text.split()
    if not 4 <= len(fields) <= 6:
        raise PositionError(
            "a FEN has the pieces, the side to move, castling, en passant and two optional"
            f" counters, but {quote(text)} has {len(fields)} field{'s' * (len(fields) != 1)}"
        )
    placement, turn, rights, en_passant, idle, number = fields + ["0", "1"][len(fields) - 4 :]
    if turn not in ("w", "b"):
        raise PositionError(f"the side to move must be w or b, not {quote(turn)}")
    side = "wb".index(turn)

    board = Board()
    place_pieces(board, placement)
    check_army(board, WHITE)
    check_army(board, BLACK)
    board.castling = read_rights(board, rights)
    board.idle_plies = read_counter(idle, "halfmove clock")
    board.move_number = max(1, read_counter(number, "move number"))
    skipped = read_skipped_square(board, en_passant, side)
    board.begin_turn(side, skipped)
    check_checks(board, skipped)
    return board


def place_pieces(board: Board, placement: str) -> None:
    ranks = placement.split("/")
    if len(ranks) != 8:
        raise PositionError(f"a FEN has 8 ranks, but this one has {len(ranks)}")
    for rank, text in zip(range(7, -1, -1), ranks, strict=True):
        if stranger := re.search(r"[^pnbrqkPNBRQK1-8]", text):
            raise PositionError(f"{quote(stranger[0])} on rank {rank + 1} is not a piece")
        if re.search(r"\d\d", text):
            raise PositionError(f"rank {rank + 1} has two digits in a row")
        row = re.sub(r"\d", lambda gap: "." * int(gap[0]), text)
        if len(row) != 8:
            raise PositionError(f"rank {rank + 1} has {len(row)} squares, not 8")
        if rank in (0, 7) and "p" in row.lower():
            raise PositionError(f"a pawn cannot stand on rank {rank + 1}")
        for file, letter in enumerate(row):
            if letter != ".":
                side = WHITE if letter.isupper() else BLACK
                board.toggle(side, LETTERS.index(letter.lower()), rank * 8 + file)


def check_army(board: Board, side: int) -> None:
    name = SIDE_NAMES[side]
    counts = [bits.count(board.pieces(side, kind)) for kind in range(6)]
    if counts[KING] != 1:
        raise PositionError(f"{name} must have one king, but has {counts[KING] or 'none'}")
    if counts[PAWN] > 8:
        raise PositionError(f"{name} has {counts[PAWN]} pawns")
    promoted = sum(max(0, counts[kind] - usual) for kind, usual in AT_THE_START.items())
    if counts[PAWN] + promoted > 8:
        raise PositionError(f"{name} has more pieces than promoting pawns could explain")


def read_rights(board: Board, rights: str) -> int:
    """Drop any right whose king or rook is not at home: diagram editors often leave those in."""
    if rights == "-":
        return 0
    if not set(rights) <= RIGHTS.keys() or len(set(rights)) != len(rights):
        raise PositionError(f"castling rights must be - or some of KQkq, not {quote(rights)}")
    rooks = 0
    for right in rights:
        side, king, rook = RIGHTS[right]
        if board.king(side) == NUMBERS[king]:
            rooks |= board.pieces(side, ROOK) & bits.only(NUMBERS[rook])
    return rooks


def read_counter(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise PositionError(f"the {name} must be a number from 0 to 999999, not {quote(text)}")
    return int(text)


def read_skipped_square(board: Board, text: str, side: int) -> int:
    """Return the square that a pawn has just jumped over, or -1 for none."""
    if text == "-":
        return -1
    rank = "63"[side]
    if text not in NUMBERS or text[1] != rank:
        raise PositionError(f"the en passant square must be - or on rank {rank}, not {quote(text)}")
    square = NUMBERS[text]
    pawn, home = square ^ 8, square ^ 24
    vacated = bits.only(square) | bits.only(home)
    if not board.pieces(1 - side, PAWN) & bits.only(pawn) or board.occupied & vacated:
        raise PositionError(f"no pawn can just have jumped the en passant square {text}")
    return square


def check_checks(board: Board, skipped: int) -> None:
    """Refuse checks that the last move could not have left on the board."""
    mover, waiting = board.turn, 1 - board.turn
    name, king = SIDE_NAMES[mover], board.king(mover)
    attackers = board.attackers(board.king(waiting), mover, board.occupied)
    if attackers & board.pieces(mover, KING):
        raise PositionError("the kings stand next to each other")
    if attackers:
        raise PositionError(f"{SIDE_NAMES[waiting]} is in check, but it is {name}'s move")

    checkers = board.checkers
    if bits.count(checkers) > 2:
        raise PositionError(f"{name} is in check from {bits.count(checkers)} pieces at once")
    if bits.count(checkers) == 2:
        leapers = board.by_kind[PAWN] | board.by_kind[KNIGHT]
        in_line = attacks.line(bits.lowest(checkers), bits.highest(checkers)) & bits.only(king)
        if in_line or not checkers & ~leapers:
            raise PositionError(f"no move could have given {name} this double check")
    if skipped >= 0:
        pawn, home = bits.only(skipped ^ 8), bits.only(skipped ^ 24)
        if board.attackers(king, waiting, board.occupied ^ pawn ^ home) & ~pawn:
            raise PositionError(f"{name} was in check before the pawn jumped {NAMES[skipped]}")
