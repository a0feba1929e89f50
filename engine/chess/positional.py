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
from engine.squares import A_FILE, EVERY_SQUARE, H_FILE

FITTED = json.loads(Path(terms.__file__).with_name("fitted.json").read_bytes())
MIDDLEGAME = FITTED["middlegame"]
ENDGAME = FITTED["endgame"]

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


def beside(squares: int) -> int:
    return (squares & ~A_FILE) >> 1 | (squares & ~H_FILE) << 1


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
        self.middlegame = self.endgame = 0
        self.entries: list[tuple[int, int]] | None = None  # Kept only while fitting the weights.
        self.attacked = [0, 0]
        self.checks = [0] * 10  # By side and kind: the squares from which it could give check.
        self.begin(0, 0)

    def begin(self, side: int, mover: int) -> None:
        self.side, self.sign = side, 1 if side == mover else -1

    def note(self, term: int, count: int) -> None:
        self.middlegame += self.sign * count * MIDDLEGAME[term]
        self.endgame += self.sign * count * ENDGAME[term]
        if self.entries is not None:
            self.record(term, count)

    def record(self, term: int, count: int) -> None:
        assert self.entries is not None
        self.entries.append((term, self.sign * count))

    def total(self, board: Board) -> int:
        """Return the score for the mover."""
        self.middlegame = self.endgame = 0
        for side in range(2):
            self.begin(side, board.turn)
            self.placement(board)
            self.pawns(board)
            self.pieces(board)
        for side in range(2):
            self.begin(side, board.turn)
            safe = ~(board.by_side[side] | self.attacked[1 - side])
            for kind in range(KNIGHT, KING):
                self.note(SAFE_CHECK + kind, self.checks[side * 5 + kind] & safe != 0)
            self.note(TO_MOVE, side == board.turn)
        return tapered.blend(self.middlegame, self.endgame, tapered.phase(board))

    def placement(self, board: Board) -> None:
        """Note each piece's square, turned so that its own king is at the bottom right."""
        squares = board.by_side[self.side]
        king = bits.lowest(board.by_kind[KING] & squares)
        other_king = bits.lowest(board.by_kind[KING] & ~squares)
        turn = 56 * self.side | (0 if king & 4 else 7)
        table = PLACEMENT + (6 * 64 if (king ^ other_king) & 4 else 0)
        for kind in range(KING):
            self.note(MATERIAL + kind, bits.count(squares & board.by_kind[kind]))
        self.note(BISHOP_PAIR, bits.count(squares & board.by_kind[BISHOP]) >= 2)
        while squares:
            square = bits.lowest(squares)
            squares &= squares - 1
            self.note(table + board.kind_on[square] * 64 + (square ^ turn), 1)

    def pawns(self, board: Board) -> None:
        side, own = self.side, board.by_side[self.side]
        pawns, theirs = board.by_kind[PAWN] & own, board.by_kind[PAWN] & ~own
        files = pawns | ahead(pawns, side) | ahead(pawns, 1 - side)
        self.note(ISOLATED, bits.count(pawns & ~beside(files)))
        self.note(DOUBLED, bits.count(pawns & ahead(pawns, side)))
        king = board.by_kind[KING] & own
        near = moves.forward(king | beside(king), side)
        self.note(SHELTER, bits.count(near & pawns))
        self.note(SHELTER + 1, bits.count(moves.forward(near, side) & pawns))
        self.open_file(board, bits.lowest(king))

        connected = pawns & beside(pawns | moves.forward(pawns, side))
        while connected:
            self.note(CONNECTED + (bits.lowest(connected) >> 3 ^ 7 * side), 1)
            connected &= connected - 1
        passed = pawns & ~ahead(theirs | beside(theirs), 1 - side)
        while passed:
            self.passed_pawn(board, bits.lowest(passed))
            passed &= passed - 1

    def passed_pawn(self, board: Board, square: int) -> None:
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
        safe = ~(own | beside(moves.forward(pawns & ~own, 1 - side)))
        king = bits.lowest(board.by_kind[KING] & ~own)
        checks = [0] * 5
        checks[KNIGHT], checks[BISHOP] = attacks.KNIGHT[king], attacks.bishop(king, board.occupied)
        checks[ROOK] = attacks.rook(king, board.occupied)
        checks[QUEEN] = checks[BISHOP] | checks[ROOK]

        covered = beside(moves.forward(pawns & own, side))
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
        self.keys = [0 for _ in range(REMEMBERED)]
        self.scores = [0 for _ in range(REMEMBERED)]

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        key = game.key()
        slot = key % REMEMBERED
        if self.keys[slot] != key:
            self.keys[slot], self.scores[slot] = key, judge(game, self.ledger)
        return self.scores[slot]
