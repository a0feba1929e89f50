"""Lesson 06's exercises, solved another way. The tests must accept these too."""

from engine.othello.board import PASS
from engine.squares import A_FILE, EVERY_SQUARE, H_FILE


def placements(own, theirs):
    # One step at a time. A step that changes file must not land on the far side.
    found, not_a, not_h = 0, EVERY_SQUARE - A_FILE, EVERY_SQUARE - H_FILE
    for steps, landing in (((1, 9, -7), not_a), ((-1, -9, 7), not_h), ((8, -8), EVERY_SQUARE)):
        for step in steps:
            front = theirs & landing & (own << step if step > 0 else own >> -step)
            while front:
                front = landing & (front << step if step > 0 else front >> -step)
                found |= front & ~(own | theirs)
                front &= theirs
    return found


def flips(own, theirs, square):
    flipped = 0
    for across, up in ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)):
        column, row, run = square % 8 + across, square // 8 + up, 0
        while 0 <= column < 8 and 0 <= row < 8:
            disc = 1 << 8 * row + column
            if not disc & theirs:
                flipped |= run if disc & own else 0
                break
            column, row, run = column + across, row + up, run | disc
    return flipped


class Othello:
    def generate(self, found):
        if self.must_pass():
            found.add(PASS)
        for square in range(64):
            if self.playable >> square & 1:
                found.add(square)


def count_lines(game, depth, lists):
    if depth == 0:
        return 1
    moves = game.legal_moves()
    if depth == 1 and moves:
        return len(moves)
    counts = []
    for move in moves:
        game.play(move)
        counts.append(count_lines(game, depth - 1, lists))
        game.undo()
    return sum(counts) if counts else int(game.perft_counts_endings)
