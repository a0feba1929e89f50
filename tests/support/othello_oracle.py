"""Othello's rules, square by square, sharing nothing with the engine."""

from itertools import product

SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]
OTHER = {"X": "O", "O": "X"}


def flips(cells, mover, square):
    found = []
    for down, across in product((-1, 0, 1), repeat=2):
        row, column, run = square // 8 + down, square % 8 + across, []
        while 0 <= row < 8 and 0 <= column < 8:
            if cells[8 * row + column] != OTHER[mover]:
                found += run if cells[8 * row + column] == mover else []
                break
            run.append(8 * row + column)
            row, column = row + down, column + across
    return found


def placements(cells, mover):
    return [SQUARES[at] for at in range(64) if cells[at] == "-" and flips(cells, mover, at)]


def legal_moves(cells, mover):
    return placements(cells, mover) or (["pass"] if placements(cells, OTHER[mover]) else [])


def replay(start, moves):
    """Return the position after `moves`, which must be legal, and the moves from there."""
    cells, mover = list(start[:64]), start[-1]
    for move in moves:
        assert move in legal_moves(cells, mover)
        if move != "pass":
            square = SQUARES.index(move)
            for at in [square, *flips(cells, mover, square)]:
                cells[at] = mover
        mover = OTHER[mover]
    return f"{''.join(cells)} {mover}", legal_moves(cells, mover)
