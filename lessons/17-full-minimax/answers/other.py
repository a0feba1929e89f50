"""Lesson 17's exercises, solved another way. The tests must accept these too."""


def final_margin(game, alpha, beta, clock):
    # "Fail-hard": a bound is always the edge of the window.
    clock.tick()
    moves = game.legal_moves()
    if not moves:
        return game.margin()
    while moves and alpha < beta:
        game.play(moves.pop(0))
        alpha = max(alpha, -final_margin(game, -beta, -alpha, clock))
        game.undo()
    return min(alpha, beta)


def pin_down(ask, guess):
    at_least, at_most, target = set(), set(), guess
    while not at_least & at_most:
        answer = ask(target)
        if answer >= target:
            at_least.add(answer)
            target = answer + 1
        else:
            at_most.add(answer)
            target = answer
    return answer


def share_of_mistakes(game, target, bound):
    if game.is_over():
        return 0.0
    safe = []
    for move in reversed(game.legal_moves()):
        game.play(move)
        safe.append(bound(game, target) < target)
        game.undo()
    return safe.count(False) / len(safe)
