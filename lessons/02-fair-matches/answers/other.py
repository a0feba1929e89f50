"""Lesson 02's exercises, solved another way. The tests must accept these too."""

import math

from engine.match import play_game
from engine.rng import SPAN, STRIDE, scramble


class Generator:
    def next(self):
        self.state += STRIDE
        if self.state >= SPAN:
            self.state -= SPAN
        return scramble(self.state)

    def below(self, limit):
        while True:
            whole_rounds, rest = divmod(self.next(), limit)
            if whole_rounds < SPAN // limit:
                return rest


def play_pair(opening, first, second, on_move=None):
    def player(entrant):
        return entrant.player(opening.game_name, opening.seed)

    one, two = opening.new_game(), opening.new_game()
    yield 0, one, play_game(one, (player(first), player(second)), on_move).points(0)
    yield 1, two, 1 - play_game(two, (player(second), player(first)), on_move).points(0)


def elo_difference(score):
    if 0 < score < 1:
        return -400 * math.log(1 / score - 1) / math.log(10)
    return math.copysign(math.inf, score - 0.5)


def standard_error(tally):
    from statistics import pstdev

    points = [1] * tally.wins + [0.5] * tally.draws + [0] * tally.losses
    return pstdev(points) / len(points) ** 0.5
