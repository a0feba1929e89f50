"""Lesson 09's exercises, solved another way. The tests must accept these too."""

from engine.search.clock import OutOfTimeError
from engine.search.ordering import MAX_HISTORY


class Ordering:
    def priority(self, game, move, plies):
        # The same order, from other numbers.
        promise, history = game.promise(move), self.history[self.slot(game, move)]
        bands = [
            (promise > 0, 2, promise),
            (move == self.killers[plies], 1, 0),
            (promise == 0, 0, history),
            (promise < 0, -1, history),
        ]
        return next(band * 4 * MAX_HISTORY + within for fits, band, within in bands if fits)

    def reward(self, game, move, depth, plies):
        if game.promise(move) > 0:
            return
        room = MAX_HISTORY - self.history[self.slot(game, move)]
        self.history[self.slot(game, move)] += min(depth**2, room)
        self.killers[plies] = move


def deepen(search, game, moves, max_depth):
    order, played, depth = list(moves), len(game.history()), 0
    try:
        while depth < max_depth:
            depth += 1
            if depth == 2:
                search.clock.arm()
            choice = search.best(game, order, depth)
            order.insert(0, order.pop(order.index(choice.move)))
            yield choice
    except OutOfTimeError:
        for _ in game.history()[played:]:
            game.undo()
