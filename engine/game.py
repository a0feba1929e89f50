"""What a player needs to know about a game, whichever game it is."""

from collections.abc import Iterable
from hashlib import blake2b

from engine.errors import IllegalMoveError, InputError, quote
from engine.move_list import MoveList
from engine.outcome import Outcome
from engine.scores import WIN, proven_result


class Game:
    """A position that moves are played on and taken back from.

    Two sides take turns: 0 starts a game and 1 replies. A move is an integer from 0 up, whose
    meaning is the game's own business. A subclass is built from the text of a position, and
    writes the methods that raise NotImplementedError. The others have defaults that will do.
    """

    name = ""
    sides = ("First player", "Second player")
    # How many random moves it takes to make one game of a match differ from the next.
    opening_plies = 4
    # The margin of the biggest possible win, if the game has one.
    best_margin: int | None = None
    # Whether perft counts a game that ends early as one line. Published counts differ by game.
    perft_counts_endings = False

    def __init__(self, position: str) -> None:
        self.start = position
        self.ply = 0  # The number of moves played since `start`.
        self.turn = 0
        self.scratch = MoveList()

    @staticmethod
    def deal(seed: int = 0) -> str:
        """Return the position that a game starts from. Only a random board needs the seed."""
        raise NotImplementedError

    # The rules.

    def generate(self, found: MoveList) -> None:
        """Add the mover's legal moves to `found`."""
        raise NotImplementedError

    def legal_moves(self) -> list[int]:
        """Return the mover's legal moves, in no particular order."""
        self.scratch.clear()
        self.generate(self.scratch)
        return self.scratch.as_list()

    def play(self, move: int) -> None:
        """Play one of the legal moves, add one to `ply` and hand over the `turn`."""
        raise NotImplementedError

    def undo(self) -> None:
        """Take back the last move."""
        raise NotImplementedError

    def rewind(self, ply: int) -> None:
        """Take back moves until `self.ply` is `ply` again."""
        while self.ply > ply:
            self.undo()

    def history(self) -> list[int]:
        """Return the moves played since `start`."""
        raise NotImplementedError

    def is_over(self) -> bool:
        """Say whether the game has ended. A draw by rule ends it, yet leaves legal moves."""
        return not self.legal_moves()

    def margin(self) -> int:
        """Return by how much the mover has won a finished game: 0 for a draw, less for a loss."""
        raise NotImplementedError

    def reason(self) -> str:
        """Say in a few words why a finished game ended."""
        return "no moves left"

    def outcome(self) -> Outcome | None:
        """Return the winner and the reason, or None while the game goes on."""
        if not self.is_over():
            return None
        margin = self.margin()
        winner = None if margin == 0 else self.turn if margin > 0 else 1 - self.turn
        return Outcome(winner, self.reason())

    def in_check(self) -> bool:
        """Say whether the mover faces a threat that must be answered at once."""
        return False

    def is_capture(self, move: int) -> bool:
        return False

    # Positions and moves as text.

    def position(self) -> str:
        """Return the text from which this position can be set up again."""
        raise NotImplementedError

    def diagram(self) -> str:
        """Draw the position for a terminal."""
        return self.position()

    def details(self) -> dict[str, object]:
        """Return whatever a board needs for drawing that the position's text does not say."""
        return {}

    def move_text(self, move: int) -> str:
        """Return a move as programs write it. The text does not depend on the position."""
        raise NotImplementedError

    def notation(self, move: int) -> str:
        """Return a legal move as people write it."""
        return self.move_text(move)

    def parse_move(self, text: str) -> int:
        """Return the legal move that `text` names, or raise an InputError that says why not."""
        moves = {self.move_text(move): move for move in self.legal_moves()}
        move = moves.get(text.strip().lower())
        if move is None:
            choices = f"choose from {' '.join(sorted(moves))}" if moves else "the game is over"
            raise IllegalMoveError(f"{quote(text)} is not a legal move: {choices}")
        return move

    def play_text(self, text: str) -> None:
        """Play a move that came from outside the engine, checking it first."""
        self.play(self.parse_move(text))

    def play_texts(self, texts: Iterable[str]) -> None:
        """Play several such moves. A refusal says which of them was at fault."""
        for number, text in enumerate(texts, start=1):
            try:
                self.play_text(text)
            except InputError as error:
                raise type(error)(f"move {number}: {error}") from None

    def score_text(self, score: int) -> str:
        """Put a score into words."""
        result = proven_result(score)
        if result is None:
            return f"{score:+}"
        return f"wins by {result[0]}" if score > 0 else f"loses by {-result[0]}"

    # What searches ask for, from lesson 05 on.

    def final_score(self, plies: int) -> int:
        """Score a finished game that took `plies` moves to reach, on the scale of scores.py."""
        margin = self.margin()
        if margin == 0:
            return 0
        return margin * WIN - plies if margin > 0 else margin * WIN + plies

    def is_certain(self, score: int) -> bool:
        """Say whether a score is a win or a loss so big that looking further cannot enlarge it."""
        result = proven_result(score)
        return result is not None and abs(result[0]) == self.best_margin

    def promise(self, move: int) -> int:
        """Guess cheaply at a move's worth: above 0 to try it early, below 0 to try it late."""
        return 0

    def gives_check(self, move: int) -> bool:
        """Say whether a legal move would leave the opponent `in_check`."""
        self.play(move)
        checks = self.in_check()
        self.undo()
        return checks

    def generate_captures(self, found: MoveList) -> None:
        """Add the legal moves that swing the score so far that a search must not stop short."""

    def key(self) -> int:
        """Return a 64-bit number that all but certainly differs for different positions."""
        return int.from_bytes(blake2b(self.position().encode(), digest_size=8).digest(), "big")

    def repeats_since(self, ply: int) -> bool:
        """Say whether this same position has stood before, at `ply` or later."""
        return False

    def is_steady(self) -> bool:
        """Say whether a quiet move here seldom changes the score by more than 100.

        Where that holds, a search may bet on a shallow look, or on the evaluation alone.
        """
        return False

    def can_skip_turn(self) -> bool:
        """Say whether doing nothing would surely be worse for the mover than their best move."""
        return False

    def skip_turn(self) -> None:
        """Hand over the turn without moving, if `can_skip_turn`. `undo` takes it back."""
        raise NotImplementedError
