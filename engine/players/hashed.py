"""An opponent for almost nothing: it picks by arithmetic, and leans towards captures."""

from engine.errors import GameOverError
from engine.game import Game
from engine.player import Choice, Player

MULTIPLIER = 1_103_515_245
INCREMENT = 12_345


def ply_hash(ply: int, seed: int = 0) -> int:
    """Return (ply + seed) * MULTIPLIER + INCREMENT, as 32-bit unsigned arithmetic would."""
    # Both constants are multiples of 3. Without the wrap, every result would be one too.
    return ((ply + seed) * MULTIPLIER + INCREMENT) % 2**32


def hashed_move(game: Game, seed: int = 0) -> int:
    """Pick a move by the hash of `game.ply`, or raise GameOverError if there is none.

    The candidates are the captures, if there are any and the hash is not a multiple of 3, and
    otherwise all the legal moves. They are sorted by text, and the hash counts round them.
    """
    moves = sorted(game.legal_moves(), key=game.move_text)
    if not moves:
        raise GameOverError("there is no legal move")
    captures = [move for move in moves if game.is_capture(move)]
    h = ply_hash(game.ply, seed)
    candidates = captures if captures and h % 3 != 0 else moves
    return candidates[h % len(candidates)]


class HashPlayer(Player):
    name = "hash"
    summary = "Picks by a hash of the ply, and takes a capture two times in three"
    rank = 20

    def choose(self, game: Game) -> Choice:
        return Choice(hashed_move(game, self.settings.seed))
