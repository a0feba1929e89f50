"""Judge a chess position by a thousand small things, each with a weight that was fitted to games.

terms.py lists what is counted, and fitted.json has the weights.
"""

import json
from pathlib import Path

from engine import bits
from engine.chess import attacks, moves, tapered, terms
from engine.chess.board import Board
from engine.chess.game import Chess
from engine.chess.pieces import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE
from engine.evaluation import Evaluation
from engine.game import Game
from engine.squares import A_FILE, EVERY_SQUARE

FITTED = json.loads(Path(terms.__file__).with_name("fitted.json").read_bytes())


def paired_weights() -> list[int]:
    """Pack each term's two weights into one number, so that one addition serves for both."""
    pairs = zip(FITTED["middlegame"], FITTED["endgame"], strict=True)
    return [(endgame << 32) + middlegame for middlegame, endgame in pairs]


WEIGHTS = paired_weights()
HALF = 2**31  # Added before unpacking, as a negative lower weight has borrowed from the upper.

MATERIAL = terms.offset("MATERIAL")
PLACEMENT = terms.offset("PLACEMENT")
MOBILITY = terms.offset("MOBILITY")
BISHOP_PAIR = terms.offset("BISHOP_PAIR")
OPEN_FILE = terms.offset("OPEN_FILE")
ISOLATED = terms.offset("ISOLATED")
DOUBLED = terms.offset("DOUBLED")
CONNECTED = terms.offset("CONNECTED")
PASSED = terms.offset("PASSED")
OWN_KING_DISTANCE = terms.offset("OWN_KING_DISTANCE")
ENEMY_KING_DISTANCE = terms.offset("ENEMY_KING_DISTANCE")
SHELTER = terms.offset("SHELTER")
KING_ZONE = terms.offset("KING_ZONE")
KING_ATTACKERS = terms.offset("KING_ATTACKERS")
SAFE_CHECK = terms.offset("SAFE_CHECK")
THREAT = terms.offset("THREAT")
TO_MOVE = terms.offset("TO_MOVE")
# For each step that the king takes towards a bare king, which it must help to mate.
KING_STEP = 10
REMEMBERED = 16384
# Multiplying by a large odd number stirs every bit of a set into the highest ones.
STIR = 0x9E37_79B9_7F4A_7C15


def ahead(squares: int, side: int) -> int:
    """Return every square in front of these, as `side` sees it."""
    reached = moves.forward(squares, side)
    if side == WHITE:
        reached |= reached << 8
        reached |= reached << 16
        return (reached | reached << 32) & EVERY_SQUARE
    reached |= reached >> 8
    reached |= reached >> 16
    return reached | reached >> 32


def distance(square: int, other: int) -> int:
    """Return how many moves a king needs from one square to the other."""
    return max(abs((square & 7) - (other & 7)), abs((square >> 3) - (other >> 3)))


class Ledger:
    """Goes through a position, one side and then the other, adding up the terms that apply."""

    def __init__(self) -> None:
        self.sum = 0  # Of WEIGHTS, for White.
        self.side, self.sign = WHITE, 1
        self.is_counting = False
        self.counts = [0] * 1050
        self.attacked = [0, 0]
        self.checks = [0] * 10  # By side and kind: the squares from which it could give check.
        # The pawns and kings seldom move, so the sum for each such skeleton is kept in a slot.
        self.skeletons = [0] * 6144  # Three sets a slot: White's part, Black's, and the kings.
        self.skeleton_sums = [0] * 2048
        self.passed = [0] * 2048

    def begin(self, side: int) -> None:
        self.side, self.sign = side, 1 - 2 * side

    def note(self, term: int, count: int) -> None:
        self.sum += self.sign * count * WEIGHTS[term]
        if self.is_counting:
            self.counts[term] += self.sign * count

    def count_terms(self, board: Board) -> list[int]:
        """Return how often each term applies to the mover, less to the opponent, for fitting."""
        self.is_counting, self.counts = True, [0] * 1050
        self.total(board)
        self.is_counting = False
        return list(self.counts) if board.turn == WHITE else [-count for count in self.counts]

    def total(self, board: Board) -> int:
        """Return the score for the mover."""
        passed = self.start_from_skeleton(board)
        for side in range(2):
            self.begin(side)
            self.placement(board, ~(board.by_kind[PAWN] | board.by_kind[KING]))
            self.note(BISHOP_PAIR, bits.count(board.pieces(side, BISHOP)) >= 2)
            self.passed_pawns(board, passed & board.by_side[side])
            self.pieces(board)
        for side in range(2):
            self.begin(side)
            safe = ~(board.by_side[side] | self.attacked[1 - side])
            for kind in range(KNIGHT, KING):
                self.note(SAFE_CHECK + kind, self.checks[side * 5 + kind] & safe != 0)
            self.note(TO_MOVE, side == board.turn)
        both = self.sum if board.turn == WHITE else -self.sum
        endgame = (both + HALF) >> 32
        return tapered.blend(both - (endgame << 32), endgame, tapered.phase(board))

    def start_from_skeleton(self, board: Board) -> int:
        """Set the sum to what the pawns and kings alone decide, and return the passed pawns."""
        kings = board.by_kind[KING]
        skeleton = board.by_kind[PAWN] | kings
        white, black = skeleton & board.by_side[0], skeleton & board.by_side[1]
        slot = ((white * STIR + (black ^ black >> 32)) * STIR & EVERY_SQUARE) >> 53
        at = 3 * slot
        is_known = self.skeletons[at] == white and self.skeletons[at + 1] == black
        if self.is_counting or not is_known or self.skeletons[at + 2] != kings:
            self.sum, self.passed[slot] = 0, 0
            for side in range(2):
                self.begin(side)
                self.placement(board, skeleton)
                self.passed[slot] |= self.pawns(board)
            self.skeletons[at], self.skeletons[at + 1], self.skeletons[at + 2] = white, black, kings
            self.skeleton_sums[slot] = self.sum
        self.sum = self.skeleton_sums[slot]
        return self.passed[slot]

    def placement(self, board: Board, among: int) -> None:
        """Note some pieces and their squares, turned so that their king is at the bottom right."""
        king, other_king = board.king(self.side), board.king(1 - self.side)
        turn = 56 * self.side | (0 if king & 4 else 7)
        table = PLACEMENT + (6 * 64 if (king ^ other_king) & 4 else 0)
        squares = board.by_side[self.side] & among
        while squares:
            square = bits.lowest(squares)
            squares &= squares - 1
            self.note(MATERIAL + board.kind_on[square], board.kind_on[square] != KING)
            self.note(table + board.kind_on[square] * 64 + (square ^ turn), 1)

    def pawns(self, board: Board) -> int:
        """Note how the pawns stand with each other and with the king. Return the passed ones."""
        side, own = self.side, board.by_side[self.side]
        pawns, theirs = board.by_kind[PAWN] & own, board.by_kind[PAWN] & ~own
        files = pawns | ahead(pawns, side) | ahead(pawns, 1 - side)
        self.note(ISOLATED, bits.count(pawns & ~moves.beside(files)))
        self.note(DOUBLED, bits.count(pawns & ahead(pawns, side)))
        king = board.by_kind[KING] & own
        near = moves.forward(king | moves.beside(king), side)
        self.note(SHELTER, bits.count(near & pawns))
        self.note(SHELTER + 1, bits.count(moves.forward(near, side) & pawns))
        self.open_file(board, bits.lowest(king))

        connected = pawns & moves.beside(pawns | moves.forward(pawns, side))
        while connected:
            self.note(CONNECTED + (bits.lowest(connected) >> 3 ^ 7 * side), 1)
            connected &= connected - 1
        return pawns & ~ahead(theirs | moves.beside(theirs), 1 - side)

    def passed_pawns(self, board: Board, passed: int) -> None:
        while passed:
            square = bits.lowest(passed)
            passed &= passed - 1
            rank = square >> 3 ^ 7 * self.side
            stop = square + 8 - 16 * self.side
            blocked = board.occupied & moves.forward(bits.only(square), self.side) != 0
            self.note(PASSED + 8 * blocked + rank, 1)
            self.note(OWN_KING_DISTANCE + rank, distance(stop, board.king(self.side)))
            self.note(ENEMY_KING_DISTANCE + rank, distance(stop, board.king(1 - self.side)))

    def open_file(self, board: Board, square: int) -> None:
        pawns, own = A_FILE << (square & 7) & board.by_kind[PAWN], board.by_side[self.side]
        which = 2 * (pawns & own != 0) + (pawns & ~own != 0)
        self.note(OPEN_FILE + board.kind_on[square] * 4 + which, 1)

    def pieces(self, board: Board) -> None:
        """Note what the knights, bishops, rooks and queens reach, and what they threaten."""
        side, own, pawns = self.side, board.by_side[self.side], board.by_kind[PAWN]
        safe = ~(own | moves.beside(moves.forward(pawns & ~own, 1 - side)))
        king = bits.lowest(board.by_kind[KING] & ~own)
        checks = [0] * 5
        checks[KNIGHT], checks[BISHOP] = attacks.KNIGHT[king], attacks.bishop(king, board.occupied)
        checks[ROOK] = attacks.rook(king, board.occupied)
        checks[QUEEN] = checks[BISHOP] | checks[ROOK]

        covered = moves.beside(moves.forward(pawns & own, side))
        self.threats(board, PAWN, covered)
        attackers = 0
        for kind in range(KNIGHT, KING):
            squares, all_reached = board.by_kind[kind] & own, 0
            while squares:
                square = bits.lowest(squares)
                squares &= squares - 1
                reached = attacks.of_piece(kind, square, board.occupied)
                self.note(MOBILITY + kind * 28 + bits.count(reached & safe), 1)
                if reached & attacks.KING[king]:
                    self.note(KING_ZONE + kind, bits.count(reached & attacks.KING[king]))
                    attackers += 1
                if kind == ROOK:
                    self.open_file(board, square)
                all_reached |= reached
            self.checks[side * 5 + kind] = all_reached & checks[kind]
            covered |= all_reached
            if kind != QUEEN:
                self.threats(board, kind, all_reached)
        self.note(KING_ATTACKERS + 8 * (own & board.by_kind[QUEEN] != 0) + min(attackers, 7), 1)
        self.attacked[side] = covered | attacks.KING[bits.lowest(board.by_kind[KING] & own)]

    def threats(self, board: Board, kind: int, reached: int) -> None:
        victims = reached & board.by_side[1 - self.side] & ~board.by_kind[KING]
        row = THREAT + (4 * (self.side == board.turn) + kind) * 5
        while victims:
            self.note(row + board.kind_on[bits.lowest(victims)], 1)
            victims &= victims - 1


def judge(game: Chess, ledger: Ledger) -> int:
    """Return the ledger's total, corrected for two endings that no sum of terms gets right."""
    board = game.board
    score = ledger.total(board)
    leader = board.by_side[game.turn if score > 0 else 1 - game.turn] & ~board.by_kind[KING]
    if bits.count(leader) <= 1 and not leader & ~(board.by_kind[KNIGHT] | board.by_kind[BISHOP]):
        return 0  # A king with one knight or bishop cannot win.
    if bits.count(board.occupied & ~leader) == 2:
        closeness = KING_STEP * (7 - distance(board.king(0), board.king(1)))
        return score + closeness if score > 0 else score - closeness
    return score


class Positional(Evaluation):
    name = "positional"
    rank = 2

    def __init__(self) -> None:
        self.ledger = Ledger()
        # A search meets many positions again, so the latest scores are kept by their keys.
        self.keys = [0] * 16384
        self.scores = [0] * 16384

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        key = game.key()
        slot = key % REMEMBERED
        if self.keys[slot] != key:
            self.keys[slot], self.scores[slot] = key, judge(game, self.ledger)
        return self.scores[slot]
