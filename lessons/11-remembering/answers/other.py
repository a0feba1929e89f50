"""Lesson 11's exercises, solved another way. The tests must accept these too."""

from engine.othello.keys import BLACK_ON, TO_MOVE, WHITE_ON
from engine.scores import AT_LEAST, AT_MOST, EXACT, PROVEN


def key_of(black, white, turn):
    key = 0
    for discs, numbers in ((black, BLACK_ON), (white, WHITE_ON)):
        for square, number in enumerate(numbers):
            key ^= number * (discs >> square & 1)
    return key ^ TO_MOVE[turn]


def bound_of(score, alpha, beta):
    return (AT_MOST, EXACT, AT_LEAST)[(score > alpha) + (score >= beta)]


def settles(bound, score, alpha, beta):
    return bound in (EXACT, bound_of(score, alpha, beta))


def recount(score, plies):
    if abs(score) < PROVEN:
        return score
    return (abs(score) - plies) * (score // abs(score))
