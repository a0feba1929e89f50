"""A game of chess: the positions that it has passed through, and how it can end."""

from engine import bits
from engine.chess import fen, movegen, moves, pieces, san
from engine.chess.board import Board
from engine.chess.pieces import EMPTY, KING, PAWN, QUEEN, SIDE_NAMES
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.move_list import MoveList
from engine.scores import proven_result
from engine.squares import FILES, NAMES

VALUES = pieces.VALUES
NO_MOVE = -1
FIFTY_MOVES = 100  # In plies.


class Step:
    """A position in the course of a game, with how it came about."""

    def __init__(self, board: Board, previous: "Step | None") -> None:
        self.board = board
        self.previous = previous
        self.next: Step | None = None  # Kept after an undo, to be written over.
        self.key = board.key()
        self.move = NO_MOVE
        self.occurrences = 1
        self.last_seen = -1  # The ply at which this position stood before.


class Chess(Game):
    """Chess, from a FEN. A move is played on a copy of the board, so `undo` only steps back."""

    name = "chess"
    sides = SIDE_NAMES
    best_margin = 1

    def __init__(self, position: str = fen.START) -> None:
        self.board = fen.read(position)
        super().__init__(fen.write(self.board))
        self.turn = self.board.turn
        self.now = Step(self.board, None)

    @staticmethod
    def deal(seed: int = 0) -> str:
        return fen.START

    def generate(self, found: MoveList) -> None:
        movegen.generate(self.board, found, False)

    def play(self, move: int) -> None:
        self.check_roughly(move)
        self.advance(move)
        self.board.apply(move)
        self.now.key = self.board.key()
        if self.board.idle_plies >= 4:
            self.count_occurrences()

    def count_occurrences(self) -> None:
        """Look for this position among those since the last capture or pawn move."""
        earlier, ply = self.now.previous, self.ply - 1
        # A file may play on far past the fifty-move rule. The bound keeps its replay linear.
        while earlier is not None and self.ply - ply <= min(self.board.idle_plies, 3 * FIFTY_MOVES):
            if earlier.key == self.now.key:
                self.now.occurrences, self.now.last_seen = earlier.occurrences + 1, ply
                return
            earlier, ply = earlier.previous, ply - 1

    def check_roughly(self, move: int) -> None:
        """Refuse a move that would wreck the board. `parse_move` is the full check."""
        board, origin, target = self.board, moves.origin(move), moves.target(move)
        own = board.by_side[self.turn]
        kind, promotion = board.kind_on[origin], moves.promotion(move)
        castles = kind == KING and abs(target - origin) == 2
        if (
            not own & bits.only(origin)
            or (own | board.by_kind[KING]) & bits.only(target)
            or not 0 <= promotion <= (QUEEN if kind == PAWN else 0)
            or (castles and not movegen.castling_targets(board, origin) & bits.only(target))
        ):
            text = NAMES[origin] + NAMES[target]
            raise IllegalMoveError(f"{text} is not legal in {self.position()}")

    def advance(self, move: int) -> None:
        """Step on to a copy of the current board."""
        step = self.now.next
        if step is None:
            step = self.now.next = Step(Board(), self.now)
        step.board.copy_from(self.board)
        step.move, step.occurrences, step.last_seen = move, 1, -1
        self.now, self.board = step, step.board
        self.ply, self.turn = self.ply + 1, 1 - self.turn

    def undo(self) -> None:
        step = self.now.previous
        if step is None:
            raise IllegalMoveError("there is no move to undo")
        self.now, self.board = step, step.board
        self.ply, self.turn = self.ply - 1, 1 - self.turn

    def history(self) -> list[int]:
        played, step = [], self.now
        while step.previous is not None:
            played.append(step.move)
            step = step.previous
        return played[::-1]

    def has_move(self) -> bool:
        if movegen.has_easy_move(self.board):
            return True
        self.scratch.clear()
        self.generate(self.scratch)
        return self.scratch.count > 0

    def is_over(self) -> bool:
        return (
            self.now.occurrences >= 3
            or self.board.idle_plies >= FIFTY_MOVES
            or self.board.lacks_mating_material()
            or not self.has_move()
        )

    def margin(self) -> int:
        return -1 if self.in_check() and not self.has_move() else 0

    def reason(self) -> str:
        if not self.has_move():
            return "checkmate" if self.in_check() else "stalemate"
        if self.board.lacks_mating_material():
            return "insufficient material"
        return "threefold repetition" if self.now.occurrences >= 3 else "fifty-move rule"

    def in_check(self) -> bool:
        return self.board.checkers != 0

    def is_capture(self, move: int) -> bool:
        return self.victim(move) != EMPTY

    def victim(self, move: int) -> int:
        """Return the kind of piece that a move takes, or EMPTY."""
        target = moves.target(move)
        if target == self.board.en_passant and self.board.kind_on[moves.origin(move)] == PAWN:
            return PAWN
        return self.board.kind_on[target]

    def position(self) -> str:
        return fen.write(self.board)

    def diagram(self) -> str:
        rows = [f"{8 - index}  {' '.join(row)}" for index, row in enumerate(fen.rows(self.board))]
        return "\n".join([*rows, "   " + " ".join(FILES)])

    def details(self) -> dict[str, object]:
        return {"check": NAMES[self.board.king(self.turn)] if self.in_check() else None}

    def move_text(self, move: int) -> str:
        return moves.text(move)

    def notation(self, move: int) -> str:
        self.check_roughly(move)
        return san.write(self.board, move)

    def parse_move(self, text: str) -> int:
        return san.read(self.board, text)

    def score_text(self, score: int) -> str:
        result = proven_result(score)
        if result is None:
            return f"{score / 100:+.2f}"
        return f"{'mate' if score > 0 else 'mated'} in {(result[1] + 1) // 2}"

    def promise(self, move: int) -> int:
        """Rate a capture by what it takes, less the capturing piece if that can be taken back."""
        victim = self.victim(move)
        if moves.promotion(move):
            return VALUES[QUEEN] + VALUES[victim] if moves.promotion(move) == QUEEN else -1
        if victim == EMPTY:
            return 0
        board, origin = self.board, moves.origin(move)
        attacker = board.kind_on[origin]
        if VALUES[attacker] > VALUES[victim]:
            occupied = board.occupied ^ bits.only(origin)
            if board.attackers(moves.target(move), 1 - self.turn, occupied):
                return VALUES[victim] - VALUES[attacker]
        return VALUES[victim] - attacker  # Of two ways to take a piece, the cheaper comes first.

    def gives_check(self, move: int) -> bool:
        if self.board.is_special(move):
            return Game.gives_check(self, move)
        return self.board.gives_check(move)

    def generate_captures(self, found: MoveList) -> None:
        movegen.generate(self.board, found, True)

    def key(self) -> int:
        return self.now.key

    def repeats_since(self, ply: int) -> bool:
        return self.now.last_seen >= max(0, ply)

    def has_a_piece(self) -> bool:
        """Say whether the mover has more than a king and pawns."""
        pawns_and_kings = self.board.by_kind[PAWN] | self.board.by_kind[KING]
        return self.board.by_side[self.turn] & ~pawns_and_kings != 0

    def is_steady(self) -> bool:
        # In a race of pawns, one quiet move can be worth a queen.
        return not self.in_check() and self.has_a_piece()

    def can_skip_turn(self) -> bool:
        # With only pawns to move, having to move is often what loses.
        return not self.in_check() and self.has_a_piece()

    def skip_turn(self) -> None:
        if self.in_check():
            raise IllegalMoveError("a side that is in check cannot skip its turn")
        self.advance(NO_MOVE)
        self.board.begin_turn(self.turn, -1)
        self.board.idle_plies = 0  # What stood before a skipped turn is no real repetition.
        self.now.key = self.board.key()
