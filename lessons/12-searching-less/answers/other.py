"""Lesson 12's exercises, solved another way. The tests must accept these too."""

from engine.search.selective import skip_depth


def scout(search, game, depth, plies, alpha, beta, reduction):
    for deep in sorted({depth - reduction, depth}):
        theirs = search.score(game, deep, plies, -(alpha + 1), -alpha)
        if -theirs <= alpha:
            return -theirs
    return -(theirs if -theirs >= beta else search.score(game, depth, plies, -beta, -alpha))


def survives_a_skip(search, game, depth, plies, beta):
    survives = game.can_skip_turn()
    if survives:
        game.skip_turn()
        survives = search.score(game, skip_depth(depth), plies + 1, -beta, -beta + 1) <= -beta
        game.undo()
    return survives


def late_reduction(depth, tried):
    reduction = len([step for step in (3, 6, 12) if tried >= step])
    if reduction and depth >= 8:
        reduction += 1
    while reduction and depth - 1 - reduction < 1:
        reduction -= 1
    return reduction
