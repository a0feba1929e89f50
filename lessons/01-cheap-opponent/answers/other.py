"""Lesson 01's exercises, solved another way. The tests must accept these too."""

from engine.errors import GameOverError
from engine.players.hashed import INCREMENT, MULTIPLIER


def ply_hash(ply, seed=0):
    total = INCREMENT
    for term in (ply, seed):
        total = (total + term * MULTIPLIER) & 0xFFFF_FFFF
    return total


def hashed_move(game, seed=0):
    number = ply_hash(game.ply, seed)
    everything, captures = [], []
    for move in game.legal_moves():
        everything.append(game.move_text(move))
        if game.is_capture(move):
            captures.append(game.move_text(move))
    for texts in (captures, everything) if number % 3 else (everything,):
        if texts:
            return game.parse_move(sorted(texts)[number % len(texts)])
    raise GameOverError("nothing to play")
