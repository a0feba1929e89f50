"""One chess position, and how a move turns it into the next."""

from random import Random

from engine import bits
from engine.chess import attacks, moves
from engine.chess.pieces import BISHOP, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE

NO_SQUARE = -1
HOME_RANKS = [0xFF, 0xFF << 56]
LIGHT_SQUARES = 0x55AA_55AA_55AA_55AA


def random_keys(seed: int, count: int) -> list[int]:
    numbers = Random(seed)
    return [numbers.getrandbits(64) for _ in range(count)]


# A fixed random number for each piece on each square, and for each side to move. Lesson 11
# explains how they make a position's key.
PIECE_KEYS = random_keys(1, 12 * 64)
TURN_KEYS = random_keys(2, 2)


class Board:
    """The pieces as sets of squares, by side and by kind, with the rest of what FEN records."""

    def __init__(self) -> None:
        self.by_side = [0] * 2
        self.by_kind = [0] * 6
        self.occupied = 0
        self.kind_on = [EMPTY] * 64
        self.turn = WHITE
        self.castling = 0  # The squares of the rooks that may still castle.
        self.en_passant = NO_SQUARE  # Set only where the capture is legal.
        self.idle_plies = 0  # Since the last capture or pawn move.
        self.move_number = 1
        self.checkers = 0
        self.pieces_key = 0

    def pieces(self, side: int, kind: int) -> int:
        return self.by_side[side] & self.by_kind[kind]

    def king(self, side: int) -> int:
        return bits.lowest(self.pieces(side, KING))

    def key(self) -> int:
        en_passant = 0 if self.en_passant == NO_SQUARE else bits.only(self.en_passant)
        return self.pieces_key ^ TURN_KEYS[self.turn] ^ self.castling ^ en_passant

    def attackers(self, square: int, side: int, occupied: int) -> int:
        """Return the pieces of `side` that attack `square`, if `occupied` is what blocks them."""
        own, queens = self.by_side[side], self.by_kind[QUEEN]
        found = own & (
            attacks.PAWN[1 - side][square] & self.by_kind[PAWN]
            | attacks.KNIGHT[square] & self.by_kind[KNIGHT]
            | attacks.KING[square] & self.by_kind[KING]
        )
        # Usually no slider is even in line with the square, and then blockers do not matter.
        if sliders := own & (self.by_kind[BISHOP] | queens) & attacks.DIAGONAL[square]:
            found |= sliders & attacks.bishop(square, occupied)
        if sliders := own & (self.by_kind[ROOK] | queens) & attacks.STRAIGHT[square]:
            found |= sliders & attacks.rook(square, occupied)
        return found

    def is_special(self, move: int) -> bool:
        """Say whether a move is castling, a promotion or a capture en passant."""
        origin, target = moves.origin(move), moves.target(move)
        if self.kind_on[origin] == KING:
            return abs(target - origin) == 2
        takes_in_passing = self.kind_on[origin] == PAWN and target == self.en_passant
        return takes_in_passing or moves.promotion(move) != 0

    def gives_check(self, move: int) -> bool:
        """Say, without playing it, whether a legal move that is not special gives check."""
        origin, target = moves.origin(move), moves.target(move)
        kind, king = self.kind_on[origin], self.king(1 - self.turn)
        occupied = self.occupied ^ bits.only(origin) | bits.only(target)
        lines = attacks.STRAIGHT[king] | attacks.DIAGONAL[king]
        if lines & bits.only(origin) and self.attackers(king, self.turn, occupied) & occupied:
            return True  # The piece has stepped out of another's way.
        if kind == PAWN:
            return attacks.PAWN[self.turn][target] & bits.only(king) != 0
        if kind == KING or not (lines | attacks.KNIGHT[king]) & bits.only(target):
            return False
        return attacks.of_piece(kind, target, occupied) & bits.only(king) != 0

    def en_passant_takers(self) -> int:
        """Return the pawns that can take en passant without exposing their king."""
        if self.en_passant == NO_SQUARE:
            return 0
        # The captured pawn stands one rank nearer the middle than the square that it skipped.
        victim = bits.only(self.en_passant ^ 8)
        pawns = attacks.PAWN[1 - self.turn][self.en_passant] & self.pieces(self.turn, PAWN)
        takers = 0
        while pawns:
            taker = pawns & -pawns
            after = self.occupied ^ taker ^ victim ^ bits.only(self.en_passant)
            if not self.attackers(self.king(self.turn), 1 - self.turn, after) & ~victim:
                takers |= taker
            pawns ^= taker
        return takers

    def lacks_mating_material(self) -> bool:
        """Say whether no series of moves could end in mate, going by the pieces alone."""
        if self.by_kind[PAWN] | self.by_kind[ROOK] | self.by_kind[QUEEN]:
            return False
        knights, bishops = self.by_kind[KNIGHT], self.by_kind[BISHOP]
        if knights:
            return bits.count(knights | bishops) == 1
        return bishops & LIGHT_SQUARES == 0 or bishops & ~LIGHT_SQUARES == 0

    def toggle(self, side: int, kind: int, square: int) -> None:
        """Put a piece on an empty square, or take that same piece off it."""
        self.by_side[side] ^= bits.only(square)
        self.by_kind[kind] ^= bits.only(square)
        self.occupied ^= bits.only(square)
        self.kind_on[square] = kind if self.kind_on[square] == EMPTY else EMPTY
        self.pieces_key ^= PIECE_KEYS[(side * 6 + kind) * 64 + square]

    def copy_from(self, other: "Board") -> None:
        self.by_side[:] = other.by_side
        self.by_kind[:] = other.by_kind
        self.kind_on[:] = other.kind_on
        self.turn, self.castling = other.turn, other.castling
        self.en_passant, self.idle_plies = other.en_passant, other.idle_plies
        self.move_number, self.checkers = other.move_number, other.checkers
        self.occupied, self.pieces_key = other.occupied, other.pieces_key

    def apply(self, move: int) -> None:
        """Change this position into the one after a legal move."""
        origin, target = moves.origin(move), moves.target(move)
        side, kind, captured = self.turn, self.kind_on[origin], self.kind_on[target]
        if captured != EMPTY:
            self.toggle(1 - side, captured, target)
        elif kind == PAWN and target == self.en_passant:
            self.toggle(1 - side, PAWN, target ^ 8)
        self.toggle(side, kind, origin)
        self.toggle(side, moves.promotion(move) or kind, target)

        if kind == KING:
            self.castling &= ~HOME_RANKS[side]
            if abs(target - origin) == 2:
                self.toggle(side, ROOK, origin + 3 if target > origin else origin - 4)
                self.toggle(side, ROOK, (origin + target) // 2)
        # A rook loses its right by moving, and also by being captured at home.
        self.castling &= ~(bits.only(origin) | bits.only(target))
        self.idle_plies = 0 if kind == PAWN or captured != EMPTY else self.idle_plies + 1
        self.move_number += side
        double_step = kind == PAWN and abs(target - origin) == 16
        self.begin_turn(1 - side, target ^ 8 if double_step else NO_SQUARE)

    def begin_turn(self, side: int, skipped_square: int) -> None:
        """Give `side` the move. `skipped_square` is the one a pawn has just jumped, if any."""
        self.turn = side
        self.checkers = self.attackers(self.king(side), 1 - side, self.occupied)
        self.en_passant = skipped_square
        if not self.en_passant_takers():
            self.en_passant = NO_SQUARE
