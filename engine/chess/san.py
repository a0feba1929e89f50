"""Moves as people write them, in Standard Algebraic Notation (SAN): Nf3, exd5, O-O, e8=Q+."""

import re

from engine.chess import movegen, moves
from engine.chess.board import Board
from engine.chess.pieces import EMPTY, KING, LETTERS, PAWN, SIDE_NAMES
from engine.errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, quote
from engine.move_list import MoveList
from engine.squares import NAMES

CASTLING = re.compile(r"[O0o]-?[O0o](?P<long>-?[O0o])?")
# Coordinates, as in e2e4 and e7e8q, are the case with a whole origin and no piece.
MOVE = re.compile(
    r"(?P<piece>[PNBRQK])?(?P<file>[a-h])?(?P<rank>[1-8])?[-x:]?"
    r"(?P<target>[a-h][1-8])(?:=?(?P<promotion>[NBRQnbrq]))?"
)


def legal_moves(board: Board) -> list[int]:
    found = MoveList()
    movegen.generate(board, found, False)
    return found.as_list()


def castling_text(board: Board, move: int) -> str:
    """Return O-O or O-O-O if the move is castling, and otherwise nothing."""
    if board.kind_on[moves.origin(move)] != KING:
        return ""
    return {2: "O-O", -2: "O-O-O"}.get(moves.target(move) - moves.origin(move), "")


def write(board: Board, move: int) -> str:
    """Return a legal move in SAN."""
    after = Board()
    after.copy_from(board)
    after.apply(move)
    suffix = "" if not after.checkers else "+" if legal_moves(after) else "#"
    if castling := castling_text(board, move):
        return castling + suffix

    origin, target = NAMES[moves.origin(move)], NAMES[moves.target(move)]
    kind = board.kind_on[moves.origin(move)]
    if kind == PAWN:
        capture = origin[0] + "x" if origin[0] != target[0] else ""
        promotion = "=" + LETTERS[moves.promotion(move)].upper() if moves.promotion(move) else ""
        return capture + target + promotion + suffix
    capture = "x" if board.kind_on[moves.target(move)] != EMPTY else ""
    return LETTERS[kind].upper() + telling_apart(board, move) + capture + target + suffix


def telling_apart(board: Board, move: int) -> str:
    """Return as much of the origin as is needed when like pieces can reach the same square."""
    kinds, origin = board.kind_on, NAMES[moves.origin(move)]
    rivals = [
        NAMES[moves.origin(other)]
        for other in legal_moves(board)
        if other != move
        and moves.target(other) == moves.target(move)
        and kinds[moves.origin(other)] == kinds[moves.origin(move)]
    ]
    if not rivals:
        return ""
    for part in origin:
        if all(part not in rival for rival in rivals):
            return part
    return origin


def read(board: Board, text: str) -> int:
    """Return the legal move that `text` names, in SAN or in coordinates."""
    bare = text.strip().rstrip("+#!?")
    if castling := CASTLING.fullmatch(bare):
        wanted = "O-O-O" if castling["long"] else "O-O"
        fitting = [move for move in legal_moves(board) if castling_text(board, move) == wanted]
    elif parts := MOVE.fullmatch(bare) or MOVE.fullmatch(lower_if_coordinates(bare)):
        fitting = [move for move in legal_moves(board) if fits(board, move, parts)]
        if fitting and not parts["promotion"] and moves.promotion(fitting[0]):
            raise IllegalMoveError(f"{quote(text)} must say what the pawn becomes: q, r, b or n")
    else:
        raise InvalidMoveError(f"{quote(text)} is not a chess move: write it like e2e4 or Nf3")

    if not fitting:
        why = ", who is in check" if board.checkers else ""
        raise IllegalMoveError(f"{quote(text)} is not legal for {SIDE_NAMES[board.turn]}{why}")
    if len(fitting) > 1:
        choices = " or ".join(sorted(write(board, move) for move in fitting))
        raise AmbiguousMoveError(f"{quote(text)} is ambiguous: it could be {choices}")
    return fitting[0]


def lower_if_coordinates(text: str) -> str:
    return text.lower() if re.fullmatch(r"([A-H][1-8]-?){2}[NBRQ]?", text) else text


def fits(board: Board, move: int, parts: re.Match[str]) -> bool:
    """Say whether a legal move agrees with every part that was written."""
    origin, target = NAMES[moves.origin(move)], NAMES[moves.target(move)]
    if target != parts["target"]:
        return False
    if parts["file"] not in (None, origin[0]) or parts["rank"] not in (None, origin[1]):
        return False
    if parts["promotion"] and LETTERS[moves.promotion(move)] != parts["promotion"].lower():
        return False
    if parts["file"] and parts["rank"] and not parts["piece"]:
        return True
    kind = board.kind_on[moves.origin(move)]
    if kind == PAWN and not parts["file"] and origin[0] != target[0]:
        return False  # A bare square is a step forward, never a capture.
    return LETTERS[kind].upper() == (parts["piece"] or "P") and not castling_text(board, move)
