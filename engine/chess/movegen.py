"""The legal moves of a chess position.

No move is tried out to see whether it leaves the king in check. Instead each piece is given the
squares that it may go to: those that answer a check, and those along a pin.
"""

from engine import bits
from engine.chess import attacks, moves
from engine.chess.board import Board
from engine.chess.pieces import BISHOP, PAWN, QUEEN, ROOK
from engine.move_list import MoveList
from engine.squares import EVERY_SQUARE

LAST_RANKS = 0xFF00_0000_0000_00FF
# Where a pawn stands after one step from home, and so may take a second.
THIRD_RANKS = [0xFF << 16, 0xFF << 40]


def generate(board: Board, found: MoveList, captures_only: bool) -> None:
    """Add the legal moves to `found`. With `captures_only`, just captures and promotions."""
    enemy = 1 - board.turn
    own, theirs = board.by_side[board.turn], board.by_side[enemy]
    king = board.king(board.turn)
    wanted = theirs if captures_only else EVERY_SQUARE & ~own
    answers = check_answers(board, king)
    pinned = pinned_pieces(board, king)

    pieces = own ^ bits.only(king)
    if captures_only:  # Most pawns have nothing to take, and are far from promoting.
        pieces &= ~board.by_kind[PAWN] | moves.forward(moves.beside(theirs) | LAST_RANKS, enemy)
    while pieces:
        origin = bits.lowest(pieces)
        pieces &= pieces - 1
        allowed = answers & attacks.line(king, origin) if pinned & bits.only(origin) else answers
        if board.kind_on[origin] == PAWN:
            targets = pawn_targets(board, origin) & allowed & (wanted | LAST_RANKS)
            add_pawn_moves(found, origin, targets)
        else:
            reached = attacks.of_piece(board.kind_on[origin], origin, board.occupied)
            add_moves(found, origin, reached & allowed & wanted)

    takers = board.en_passant_takers()
    while takers:
        found.add(moves.pack(bits.lowest(takers), board.en_passant, 0))
        takers &= takers - 1

    add_moves(found, king, safe_for_king(board, attacks.KING[king] & wanted))
    if not captures_only and not board.checkers:
        add_moves(found, king, castling_targets(board, king))


def has_easy_move(board: Board) -> bool:
    """Spot, as one usually can, that there is a legal move. False means only "not sure"."""
    king = board.king(board.turn)
    maybe_pinned = attacks.STRAIGHT[king] | attacks.DIAGONAL[king]
    free_pawns = board.pieces(board.turn, PAWN) & ~maybe_pinned
    if not board.checkers and moves.forward(free_pawns, board.turn) & ~board.occupied:
        return True
    steps = attacks.KING[king] & ~board.by_side[board.turn]
    while steps and not safe_for_king(board, steps & -steps):
        steps &= steps - 1
    return steps != 0


def check_answers(board: Board, king: int) -> int:
    """Return where a piece other than the king may go: anywhere, unless the king is in check."""
    if not board.checkers:
        return EVERY_SQUARE
    if bits.count(board.checkers) > 1:
        return 0
    return board.checkers | attacks.between(king, bits.lowest(board.checkers))


def pinned_pieces(board: Board, king: int) -> int:
    """Return the pieces that stand alone between the mover's king and an enemy slider."""
    own, theirs = board.by_side[board.turn], board.by_side[1 - board.turn]
    queens = board.by_kind[QUEEN]
    snipers = theirs & (
        attacks.STRAIGHT[king] & (board.by_kind[ROOK] | queens)
        | attacks.DIAGONAL[king] & (board.by_kind[BISHOP] | queens)
    )
    pinned = 0
    while snipers:
        shields = attacks.between(king, bits.lowest(snipers)) & board.occupied
        if bits.count(shields) == 1:
            pinned |= shields & own
        snipers &= snipers - 1
    return pinned


def pawn_targets(board: Board, origin: int) -> int:
    side, empty = board.turn, ~board.occupied
    one_step = moves.forward(bits.only(origin), side) & empty
    two_steps = moves.forward(one_step & THIRD_RANKS[side], side) & empty
    return one_step | two_steps | attacks.PAWN[side][origin] & board.by_side[1 - side]


def safe_for_king(board: Board, squares: int) -> int:
    """Return those of `squares` on which the mover's king would not be attacked."""
    # Lift the king off the board, or it would seem to shelter the square behind it.
    occupied = board.occupied ^ bits.only(board.king(board.turn))
    safe = 0
    while squares:
        if not board.attackers(bits.lowest(squares), 1 - board.turn, occupied):
            safe |= squares & -squares
        squares &= squares - 1
    return safe


def castling_targets(board: Board, king: int) -> int:
    rooks = board.castling & board.by_side[board.turn]
    targets = 0
    while rooks:
        rook = bits.lowest(rooks)
        rooks &= rooks - 1
        if not attacks.between(king, rook) & board.occupied:
            step = 1 if rook > king else -1
            path = bits.only(king + step) | bits.only(king + 2 * step)
            if safe_for_king(board, path) == path:
                targets |= bits.only(king + 2 * step)
    return targets


def add_moves(found: MoveList, origin: int, targets: int) -> None:
    while targets:
        found.add(moves.pack(origin, bits.lowest(targets), 0))
        targets &= targets - 1


def add_pawn_moves(found: MoveList, origin: int, targets: int) -> None:
    add_moves(found, origin, targets & ~LAST_RANKS)
    targets &= LAST_RANKS
    while targets:
        for kind in range(QUEEN, PAWN, -1):
            found.add(moves.pack(origin, bits.lowest(targets), kind))
        targets &= targets - 1
