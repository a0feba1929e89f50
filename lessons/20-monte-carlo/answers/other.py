"""Lesson 20's exercises, solved another way. The tests must accept these too."""


def select(parent, exploration):
    import math

    def ucb(child):
        if not child.visits:
            return math.inf
        bonus = math.sqrt(exploration) * math.sqrt(math.log(parent.visits) / child.visits)
        return child.points / child.visits + bonus

    scores = [ucb(child) for child in parent.children]
    return parent.children[scores.index(max(scores))]


def expand(leaf, game):
    from engine.montecarlo.steps import Node

    if game.outcome() is None:
        for move in sorted(game.legal_moves(), reverse=True):
            leaf.children.append(Node(move))


def playout(game, dice, clock):
    from engine.montecarlo.steps import LONGEST_PLAYOUT

    side, start = game.turn, game.ply
    try:
        for _ in range(LONGEST_PLAYOUT):
            outcome = game.outcome()
            if outcome is not None:
                return outcome.points(side)
            clock.tick()
            game.play(dice.move(game))
        return 0.5
    finally:
        game.rewind(start)


def back_up(path, points):
    for place, node in enumerate(path):
        node.points += points if (len(path) - place) % 2 else 1 - points
        node.visits += 1
