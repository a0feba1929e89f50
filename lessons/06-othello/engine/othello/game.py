"""A game of Othello: whose discs are where, when a side must pass, and who has won."""

from engine import bits
from engine.errors import IllegalMoveError, InputError, InvalidMoveError, quote
from engine.game import Game
from engine.move_list import MoveList
from engine.othello import bitboards, board
from engine.othello.board import C_SQUARES, CORNERS, MOVE_NAMES, PASS, X_SQUARES
from engine.squares import FILES

# Only legal moves are ever played, so no game is longer than a pass and a disc for each square.
LONGEST_GAME = 128


def promise_of(disc: int) -> int:
    """Rate a corner above other squares, and the squares that give one away below them."""
    return 100 if disc & CORNERS else -50 if disc & X_SQUARES else -20 if disc & C_SQUARES else 0


def promises() -> list[int]:
    return [promise_of(bits.only(square)) for square in range(64)]


PROMISES = promises()


class Othello(Game):
    """Othello, seen from the side to move: `own` are the mover's discs, `theirs` the others."""

    name = "othello"
    sides = ("Black", "White")
    opening_plies = 6
    best_margin = 64
    perft_counts_endings = True

    def __init__(self, position: str = board.START) -> None:
        black, white, turn = board.read(position)
        super().__init__(board.write(black, white, turn))
        self.turn = turn
        self.own, self.theirs = (white, black) if turn else (black, white)
        self.playable = bitboards.placements(self.own, self.theirs)
        # What `undo` needs to know about each ply.
        self.past_moves = [0 for _ in range(LONGEST_GAME)]
        self.past_flips = [0 for _ in range(LONGEST_GAME)]
        self.past_playable = [0 for _ in range(LONGEST_GAME)]

    @staticmethod
    def deal(seed: int = 0) -> str:
        return board.START

    def generate(self, found: MoveList) -> None:
        """Add each square of the set `self.playable` to `found`, lowest first.

        A mover with nowhere to play has the one move PASS, unless the game is over.
        """
        squares = self.playable
        if not squares and not self.is_over():
            found.add(PASS)
        while squares:
            found.add(bits.lowest(squares))
            squares &= squares - 1

    def play(self, move: int) -> None:
        if 0 <= move < PASS and self.playable & bits.only(move):
            disc, flipped = bits.only(move), bitboards.flips(self.own, self.theirs, move)
        elif move == PASS and self.must_pass():
            disc, flipped = 0, 0
        else:
            raise IllegalMoveError(f"move {move} is not legal in {self.position()}")
        self.past_moves[self.ply], self.past_flips[self.ply] = move, flipped
        self.past_playable[self.ply] = self.playable
        self.own, self.theirs = self.theirs ^ flipped, self.own | flipped | disc
        self.playable = bitboards.placements(self.own, self.theirs)
        self.ply, self.turn = self.ply + 1, 1 - self.turn

    def undo(self) -> None:
        if self.ply <= 0:
            raise IllegalMoveError("there is no move to undo")
        self.ply, self.turn = self.ply - 1, 1 - self.turn
        move, flipped = self.past_moves[self.ply], self.past_flips[self.ply]
        disc = 0 if move == PASS else bits.only(move)
        self.own, self.theirs = self.theirs ^ flipped ^ disc, self.own | flipped
        self.playable = self.past_playable[self.ply]

    def history(self) -> list[int]:
        return [self.past_moves[ply] for ply in range(self.ply)]

    def must_pass(self) -> bool:
        return self.playable == 0 and not self.is_over()

    def is_over(self) -> bool:
        return self.playable == 0 and bitboards.placements(self.theirs, self.own) == 0

    def margin(self) -> int:
        """Return the mover's lead in discs, with any empty squares given to the leader."""
        own, theirs = bits.count(self.own), bits.count(self.theirs)
        if own == theirs:
            return 0
        return 64 - 2 * theirs if own > theirs else 2 * own - 64

    def reason(self) -> str:
        if bits.count(self.own | self.theirs) == 64:
            return "full board"
        return "neither side can move" if self.own and self.theirs else "wipe-out"

    def black_and_white(self) -> tuple[int, int]:
        return (self.theirs, self.own) if self.turn else (self.own, self.theirs)

    def position(self) -> str:
        black, white = self.black_and_white()
        return board.write(black, white, self.turn)

    def diagram(self) -> str:
        cells = self.position()
        rows = [f"{row + 1}  {' '.join(cells[8 * row : 8 * row + 8])}" for row in range(8)]
        counts = f"Black (X) {cells[:64].count('X')}, White (O) {cells[:64].count('O')}"
        return "\n".join(["   " + " ".join(FILES), *rows, counts])

    def details(self) -> dict[str, object]:
        return {
            "discs": [discs.bit_count() for discs in self.black_and_white()],
            "passed": self.ply > 0 and self.past_moves[self.ply - 1] == PASS,
        }

    def move_text(self, move: int) -> str:
        if not 0 <= move <= PASS:
            raise InvalidMoveError(f"an Othello move is a number from 0 to {PASS}, not {move}")
        return MOVE_NAMES[move]

    def parse_move(self, text: str) -> int:
        if text.strip().lower() not in MOVE_NAMES:
            raise InvalidMoveError(f"{quote(text)} is not a move: write a square like f5, or pass")
        return super().parse_move(text)

    def play_text(self, text: str) -> None:
        """Play a move from outside the engine. A forced pass before it may be left out."""
        skipped = self.must_pass() and text.strip().lower() != MOVE_NAMES[PASS]
        if skipped:
            self.play(PASS)
        try:
            self.play(self.parse_move(text))
        except InputError:
            if skipped:
                self.undo()
            raise

    def promise(self, move: int) -> int:
        return PROMISES[move] if 0 <= move < PASS else 0
